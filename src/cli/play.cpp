#include "cli/arguments.h"
#include "cli/commands.h"
#include "formats/levelfile.h"
#include "formats/scalars.h"
#include "level/error.h"
#include "level/layertree.h"
#include "motion/playtest.h"

#include <QRegularExpression>

#include <charconv>

namespace {

constexpr int longestPlay = 1'000'000'000; // Seconds.

// A key held during the steps from `first` up to, but not with, `last`.
struct Hold
{
    bool PlayInput::*key;
    qint64 first;
    qint64 last;
};

qint64 stepsIn(double seconds)
{
    return std::llround(std::min<double>(seconds, longestPlay) * stepsPerSecond);
}

Hold parseHold(const QString &text)
{
    static const QHash<QString, bool PlayInput::*> keys{{"left", &PlayInput::left},
                                                        {"right", &PlayInput::right},
                                                        {"up", &PlayInput::up},
                                                        {"down", &PlayInput::down},
                                                        {"jump", &PlayInput::jump}};
    static const QRegularExpression form(R"(\A(\w+)\s*@([^-]+)-([^-]+)\z)");
    const QRegularExpressionMatch match = form.match(text);
    const std::optional<double> from = parseNumber(viewOf(match.captured(2).toUtf8()));
    const std::optional<double> to = parseNumber(viewOf(match.captured(3).toUtf8()));
    if (!from || !to)
        throw UsageError{
            Arguments::tr("--input takes keys and seconds such as right@0-2, not “%1”.").arg(text)};
    const auto key = keys.value(match.captured(1).toLower());
    if (!key) {
        throw UsageError{Arguments::tr("--input has no key “%1”; choose left, right, up, down or jump.")
                             .arg(match.captured(1))};
    }
    if (*to < *from)
        throw UsageError{Arguments::tr("--input: “%1” ends before it begins.").arg(text)};
    return {key, stepsIn(*from), std::max(stepsIn(*to), stepsIn(*from) + (*to > *from))};
}

// Gives each step's input, in time that does not grow with the number of holds.
class InputScript
{
public:
    explicit InputScript(const QStringList &texts)
    {
        for (const QString &text : texts.join(',').split(',')) {
            if (!text.trimmed().isEmpty())
                m_waiting.push_back(parseHold(text.trimmed()));
        }
        std::ranges::sort(m_waiting, std::greater(), &Hold::first);
    }

    PlayInput at(qint64 step)
    {
        for (; !m_waiting.empty() && m_waiting.back().first <= step; m_waiting.pop_back())
            m_held.push_back(m_waiting.back());
        std::erase_if(m_held, [&](const Hold &hold) { return hold.last <= step; });
        PlayInput input;
        for (const Hold &hold : m_held)
            input.*hold.key = true;
        return input;
    }

private:
    std::vector<Hold> m_waiting; // The next is last.
    std::vector<Hold> m_held;
};

void appendCell(std::string &row, double number, int decimals)
{
    std::array<char, 400> digits;                              // Holds any double.
    const double shown = std::abs(number) < 5e-4 ? 0 : number; // Never "-0.000".
    row.append(digits.data(),
               std::to_chars(digits.begin(), digits.end(), shown, std::chars_format::fixed, decimals).ptr);
    row += ',';
}

void appendRow(std::string &rows, const PlayState &state, PlayEvents events)
{
    static constexpr std::array names{"jump", "land", "bounce", "coin", "hazard", "respawn", "zone"};
    appendCell(rows, state.seconds, 6);
    appendCell(rows, state.camera.x(), 3);
    appendCell(rows, state.camera.y(), 3);
    if (state.hero) {
        appendCell(rows, state.hero->center().x(), 3);
        appendCell(rows, state.hero->center().y(), 3);
    } else {
        rows += ",,";
    }
    for (size_t bit = 0; bit < names.size(); ++bit) {
        if (events.testFlag(PlayEvent(1 << bit)))
            rows.append(rows.back() == ',' ? "" : " ").append(names[bit]);
    }
    rows += '\n';
}

void flushRows(std::string &rows)
{
    if (std::fwrite(rows.data(), 1, rows.size(), stdout) != rows.size() || std::fflush(stdout) != 0)
        throw Error(Arguments::tr("standard output"), qt_error_string(errno));
    rows.clear();
}

} // namespace

void playCommand(const QStringList &words)
{
    const Arguments arguments(
        words, {Arguments::tr("play LEVEL --seconds S [options]"),
                Arguments::tr("Plays the level without a window, and prints each step as CSV."),
                {{"seconds", Arguments::tr("How long to play."), "S"},
                 {"input",
                  Arguments::tr("Keys held from and to a time in seconds, such as right@0-2,jump@1-1.2. "
                                "They are left, right, up, down and jump."),
                  "KEYS"},
                 {"seed",
                  Arguments::tr("Draws the seeds of endless terrain that is new on each run. Without it, "
                                "every run has the stored seeds."),
                  "N"}},
                1,
                1});
    const double seconds = arguments.number("seconds").value_or(-1);
    if (seconds < 0 || seconds > longestPlay)
        throw UsageError{Arguments::tr("play needs --seconds, with a number from 0 to %1.").arg(longestPlay)};
    InputScript script(arguments.texts("input"));
    const std::optional<double> seed = arguments.number("seed");
    if (seed && (*seed != std::floor(*seed) || *seed < INT_MIN || *seed > INT_MAX))
        throw UsageError{Arguments::tr("--seed takes a whole number that fits in 32 bits.")};

    Progress progress;
    const Level level = loadLevel(arguments.operand(0), progress);
    std::ranges::for_each(describeMissingFiles(level), warn);
    Playtest playtest(level, {}, seed);
    if (const LayerId guess = playtest.world().guessedSolid(); guess != 0 && playtest.hero())
        warn(Arguments::tr("no layer is marked solid, so “%1” is used").arg(findLayer(level, guess)->name));

    std::string rows = "time,camera_x,camera_y,hero_x,hero_y,event\n";
    appendRow(rows, playtest.state(), {});
    for (qint64 step = 0; step < stepsIn(seconds); ++step) {
        const PlayEvents events = playtest.step(script.at(step));
        appendRow(rows, playtest.state(), events);
        if (rows.size() > 1 << 16)
            flushRows(rows);
    }
    flushRows(rows);
}
