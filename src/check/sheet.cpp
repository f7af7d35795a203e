#include "check/rules.h"
#include "check/seamless.h"
#include "level/sheetfit.h"

namespace {

// The lines between a sheet's columns of pixels, or its rows, along which it could be cut without harm.
class Partings
{
public:
    Partings(const QImage &pixels, Axis axis)
        : m_steps(stepsAlong(pixels, axis)), m_isBlank(m_steps.size(), true), m_isPlain(m_isBlank)
    {
        const auto *top = reinterpret_cast<const QRgb *>(pixels.constBits());
        for (int y = 0; y < pixels.height(); ++y) {
            const auto *row = reinterpret_cast<const QRgb *>(pixels.constScanLine(y));
            for (int x = 0; x < pixels.width(); ++x) {
                const int line = axis == Axis::X ? x : y;
                if (row[x] != 0)
                    m_isBlank[line] = false;
                if (row[x] != (axis == Axis::X ? top[x] : row[0]))
                    m_isPlain[line] = false;
            }
        }
        std::vector<double> drawn;
        for (int i = 1; i < size(); ++i) {
            if (!m_isBlank[i])
                drawn.push_back(m_steps[i]);
        }
        std::ranges::sort(drawn);
        m_usual = drawn.empty() ? 0 : drawn[drawn.size() / 2];
    }

    struct Score
    {
        int cuts = 0; // Between tiles that have art.
        int clean = 0;
        bool fits = false; // No art is left over, and the margin is alike on both sides or only on the first.
    };

    Score score(int tile, int margin, int spacing) const
    {
        Score score;
        const qint64 pitch = qint64(tile) + spacing;
        qint64 end = qint64(margin) + tile;
        if (tile <= 0 || margin < 0 || spacing < 0 || end > size())
            return score;
        for (; end + pitch <= size(); end += pitch) {
            if (isBlank(end - tile, end + pitch))
                continue;
            ++score.cuts;
            bool isClean = false;
            for (qint64 line = end; line <= end + spacing; ++line)
                isClean |= parts(int(line));
            score.clean += isClean && isGutter(int(end), int(end + spacing));
        }
        const qint64 left = size() - end;
        score.fits = left == 0 || left == margin || left == spacing || left == margin + spacing;
        return score;
    }

private:
    int size() const { return int(m_steps.size()); }

    bool isBlank(qint64 from, qint64 to) const
    {
        return std::all_of(m_isBlank.begin() + from, m_isBlank.begin() + to, std::identity());
    }

    bool parts(int line) const
    {
        return m_isBlank[line - 1] || m_isBlank[line] || m_steps[line] > 1.5 * m_usual;
    }

    // Of one colour, or the neighbouring tiles' edges drawn out.
    bool isGutter(int from, int to) const
    {
        return std::all_of(m_isPlain.begin() + from, m_isPlain.begin() + to, std::identity())
               || (m_steps[from] == 0 && m_steps[to] == 0);
    }

    std::vector<double> m_steps;
    std::vector<char> m_isBlank;
    std::vector<char> m_isPlain; // Of one colour.
    double m_usual = 0;
};

// Likeliest first: the same tiles set apart otherwise, then square tiles of other sizes.
QList<SheetCut> cutsToTry(const SheetCut &present)
{
    QList<SheetCut> cuts;
    const auto addSpacings = [&](QSize size, int most) {
        for (int spacing = 0; spacing <= most; ++spacing) {
            for (int margin = 0; margin <= most; ++margin)
                cuts.append({size, margin, spacing});
        }
    };
    addSpacings(present.tile, 8);
    for (int side = 8; side <= 256; ++side) {
        cuts.append({{side, side}, present.margin, present.spacing});
        addSpacings({side, side}, side % 8 == 0 ? 2 : 0);
    }
    return cuts;
}

// A cut is wrong only on good evidence: it runs through the art, and another one runs between it.
std::optional<SheetCut> betterCut(const Survey &survey, const QImage &pixels, const SheetCut &present)
{
    const Partings columns(pixels, Axis::X);
    survey.yield();
    const Partings rows(pixels, Axis::Y);
    const auto scoreOf = [&](const SheetCut &cut) {
        const Partings::Score x = columns.score(cut.tile.width(), cut.margin, cut.spacing);
        const Partings::Score y = rows.score(cut.tile.height(), cut.margin, cut.spacing);
        return Partings::Score{x.cuts + y.cuts, x.clean + y.clean, x.fits && y.fits};
    };
    const Partings::Score now = scoreOf(present);
    if (now.clean >= now.cuts * (now.fits ? 0.5 : 0.7))
        return {};

    std::optional<SheetCut> best;
    double bestMerit = 0;
    for (const SheetCut &cut : cutsToTry(present)) {
        const Partings::Score score = scoreOf(cut);
        // Tiles that are made to join hide many of their borders, so less will do where the sizes speak too.
        const double enough = now.fits ? 0.9 : std::clamp(double(now.clean) / now.cuts + 0.35, 0.6, 0.9);
        if (!score.fits || score.cuts < (now.fits ? 6 : 3) || score.clean < enough * score.cuts)
            continue;
        // Large art may well be placed as several small tiles.
        const auto isMultiple = [&](int side, int own) {
            return (side + cut.spacing) % (own + present.spacing) == 0;
        };
        if (now.fits && cut.margin == present.margin && cut.spacing == present.spacing
            && isMultiple(cut.tile.width(), present.tile.width())
            && isMultiple(cut.tile.height(), present.tile.height()))
            return {};
        const double merit = (2 * score.clean - score.cuts) * (cut.tile == present.tile ? 4 : 1);
        if (merit > bestMerit) {
            best = cut;
            bestMerit = merit;
        }
    }
    return best;
}

// Fills in the next four places of a message.
QString withCut(const QString &text, const SheetCut &cut)
{
    return text.arg(cut.tile.width()).arg(cut.tile.height()).arg(cut.margin).arg(cut.spacing);
}

} // namespace

Problems findBadCuts(const Survey &survey)
{
    Problems problems;
    for (int index = 0; index < survey.level.tilesets.size(); ++index) {
        const Tileset &tileset = survey.level.tilesets[index];
        const QImage &pixels = tileset.sheet.pixels;
        const SheetCut present{tileset.tileSize, tileset.margin, tileset.spacing};
        const QString subject = QString::number(tileset.firstGid);
        if (pixels.isNull())
            continue;
        if (tileset.sheetCells().isEmpty()) {
            const QString text =
                Survey::tr("Tileset “%7” has no tiles: its sheet of %5 × %6 px has no room for one of %1 × "
                           "%2 px with margin %3 and spacing %4. Give it a smaller tile size.");
            problems.append(
                {withCut(text, present).arg(pixels.width()).arg(pixels.height()).arg(tileset.name), 0,
                 subject});
            continue;
        }
        const std::optional<SheetCut> better = survey.memory.cuts.get(
            {pixels.cacheKey(), present.tile.width(), present.tile.height(), present.margin, present.spacing},
            [&] { return betterCut(survey, pixels, present); });
        if (!better)
            continue;
        const auto recut = [index, cut = *better](Level &level) {
            Tileset changed = level.tilesets[index];
            changed.tileSize = cut.tile;
            changed.margin = cut.margin;
            changed.spacing = cut.spacing;
            changeSheet(level, index, changed);
        };
        const QString wrong = Survey::tr("Tileset “%5” is cut into tiles of %1 × %2 px with margin %3 and "
                                         "spacing %4, which runs through its art.");
        const QString right = Survey::tr("The sheet fits tiles of %1 × %2 px with margin %3 and spacing %4.");
        problems.append({sentences({withCut(wrong, present).arg(tileset.name), withCut(right, *better)}),
                         0,
                         subject,
                         {},
                         {{Survey::tr("Cut It That Way"), recut}}});
    }
    return problems;
}
