#include "level/sheetnotes.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace {

// On a tileset: its earlier widths, and the name of the property in which its users note theirs.
constexpr QStringView earlierWidthsKey = u"diorama.columns.before";
constexpr QStringView noteNameKey = u"diorama.columns.note";

QString valueNamed(const Properties &properties, QStringView name)
{
    const auto found =
        std::ranges::find_if(properties, [&](const Property &each) { return each.name == name; });
    return found == properties.end() ? QString() : found->value;
}

void setNamed(Properties &properties, QStringView name, const QString &type, const QString &value)
{
    if (valueNamed(properties, name) == value)
        return;
    properties.removeIf([&](const Property &each) { return each.name == name; });
    properties.append({name.toString(), type, {}, value, {}, {}});
}

QString noteName(const Tileset &tileset)
{
    return tileset.path.isEmpty() ? QString() : valueNamed(tileset.properties, noteNameKey);
}

QList<int> earlierWidths(const Tileset &tileset)
{
    QList<int> widths;
    for (const QString &width : valueNamed(tileset.properties, earlierWidthsKey).split(',')) {
        if (width.toInt() > 0 && !widths.contains(width.toInt()))
            widths << width.toInt();
    }
    return widths;
}

QString firstNoteName(const Tileset &tileset)
{
    // Two tileset files may have one name.
    const QByteArray hash = QCryptographicHash::hash(tileset.path.toUtf8(), QCryptographicHash::Sha256);
    return QString("diorama.columns.%1-%2")
        .arg(QFileInfo(tileset.path).completeBaseName(), hash.first(2).toHex());
}

} // namespace

void recordEarlierWidth(Tileset &tileset, int columns)
{
    const QString known = valueNamed(tileset.properties, earlierWidthsKey);
    if (!earlierWidths(tileset).contains(columns))
        setNamed(tileset.properties, earlierWidthsKey, "string",
                 (known.isEmpty() ? known : known + ',') + QString::number(columns));
    if (noteName(tileset).isEmpty())
        setNamed(tileset.properties, noteNameKey, "string", firstNoteName(tileset));
}

void noteSheetWidth(Properties &properties, const Tileset &tileset)
{
    if (const QString name = noteName(tileset); !name.isEmpty())
        setNamed(properties, name, "int", QString::number(tileset.sheetCells().width()));
    else
        properties.removeIf(
            [stale = firstNoteName(tileset)](const Property &each) { return each.name == stale; });
}

int columnsOfUser(const Properties &properties, const Tileset &tileset, int ownColumns)
{
    const QString name = noteName(tileset);
    const int noted = valueNamed(properties, name.isEmpty() ? firstNoteName(tileset) : name).toInt();
    // A user may have followed a first renumbering that has since been undone in another level.
    if (name.isEmpty())
        return noted > 0 ? noted : ownColumns;
    // If the tileset knows nothing of that width, another program has changed it, and perhaps the level too.
    return noted == ownColumns || earlierWidths(tileset).contains(noted) ? noted : 0;
}

QList<int> possibleColumnsOfUser(const Properties &properties, const Tileset &tileset)
{
    const int noted = valueNamed(properties, noteName(tileset)).toInt();
    QList<int> widths = noted > 0 ? QList{noted} : earlierWidths(tileset);
    widths.removeAll(tileset.sheetCells().width());
    return widths;
}
