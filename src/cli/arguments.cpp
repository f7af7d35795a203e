#include "cli/arguments.h"

#include "formats/scalars.h"
#include "motion/camera.h"

Arguments::Arguments(const QStringList &words, const Syntax &syntax)
{
    m_parser.addOptions(syntax.options);
    m_parser.addOption({{"h", "help"}, tr("Show this help.")});
    m_parser.addOption({"version", tr("Show the version.")});
    if (!m_parser.parse(QStringList("diorama") + words))
        throw UsageError{m_parser.errorText()};
    const QString usage = tr("Usage: diorama %1").arg(syntax.usage);
    if (has("help")) {
        const QString options = m_parser.helpText().section("\n\n", 1).trimmed();
        printLine(stdout, QStringList{usage, syntax.description, options}.join("\n\n"));
        throw Answered();
    }
    if (has("version")) {
        printLine(stdout, "diorama " + QCoreApplication::applicationVersion());
        throw Answered();
    }
    const qsizetype count = m_parser.positionalArguments().size();
    if (count < syntax.leastOperands)
        throw UsageError{tr("An argument is missing.") + '\n' + usage};
    if (count > syntax.mostOperands)
        throw UsageError{tr("Unexpected argument “%1”.").arg(operand(syntax.mostOperands)) + '\n' + usage};
}

std::optional<double> Arguments::number(const QString &option) const
{
    const auto values = numbers(option, ',', 1, tr("a number such as 1.5"));
    return values ? std::optional(values->first()) : std::nullopt;
}

std::optional<QPointF> Arguments::point(const QString &option) const
{
    const auto values = numbers(option, ',', 2, tr("a point such as 400,225"));
    return values ? std::optional(QPointF(values->first(), values->last())) : std::nullopt;
}

std::optional<QSize> Arguments::size(const QString &option) const
{
    const auto values = numbers(option, 'x', 2, tr("a size such as 800x450"));
    if (!values)
        return {};
    if (std::ranges::any_of(*values, [](double side) { return side < 1 || side != floorToInt(side); }))
        throw UsageError{tr("--%1 takes whole numbers from 1 up.").arg(option)};
    return QSize(int(values->first()), int(values->last()));
}

std::optional<double> Arguments::zoom() const
{
    const std::optional<double> value = number("zoom");
    if (value && (*value < Camera::leastZoom || *value > Camera::mostZoom))
        throw UsageError{
            tr("--zoom takes a number from %1 to %2.").arg(Camera::leastZoom).arg(Camera::mostZoom)};
    return value;
}

QCommandLineOption Arguments::atOption()
{
    return {"at", tr("The level point at the centre, in pixels."), "X,Y"};
}

QCommandLineOption Arguments::zoomOption()
{
    return {"zoom", tr("Screen pixels for each level pixel."), "Z"};
}

std::optional<QList<double>> Arguments::numbers(const QString &option, QChar separator, int count,
                                                const QString &form) const
{
    if (!has(option))
        return {};
    const QStringList parts = text(option).split(separator, Qt::KeepEmptyParts, Qt::CaseInsensitive);
    QList<double> values;
    for (const QString &part : parts) {
        if (const std::optional<double> value = parseNumber(viewOf(part.toUtf8())))
            values << *value;
    }
    if (parts.size() != count || values.size() != count)
        throw UsageError{tr("--%1 takes %2, not “%3”.").arg(option, form, text(option))};
    return values;
}

void printLine(FILE *stream, const QString &line)
{
    QTextStream(stream) << line << '\n';
}

void warn(const QString &message)
{
    printLine(stderr, Arguments::tr("diorama: warning: %1").arg(message));
}
