#include "editor/layermodel.h"

#include "editor/theme.h"
#include "motion/parallax.h"

#include <QGuiApplication>
#include <QPalette>

namespace {

QString speedText(double speed)
{
    return QLocale().toString(std::round(speed * 1000) / 1000 + 0.0, 'g', 4);
}

} // namespace

LayerModel::LayerModel(Document &document, QObject *parent) : QAbstractItemModel(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &LayerModel::follow);
    connect(&document, &Document::opened, this, [this] { setSolo({}); });
    connect(&m_thumbnails, &Thumbnails::painted, this, [this](LayerId id) {
        if (m_rows.contains(id))
            emit dataChanged(indexOf(id), indexOf(id), {Qt::DecorationRole});
    });
    follow();
}

QModelIndex LayerModel::indexOf(LayerId id, int column) const
{
    if (id == 0 || !m_rows.contains(id))
        return {};
    return createIndex(int(m_rows.at(m_rows.at(id).parent).children.indexOf(id)), column, quintptr(id));
}

void LayerModel::move(const QList<LayerId> &ids, const QModelIndex &parent, int row)
{
    const LayerPlace place{idOf(parent), rowCount(parent) - row};
    m_document.edit(tr("Move Layers"),
                    [&](Level &level) { keepingPositions(level, [&] { moveLayers(level, ids, place); }); });
}

void LayerModel::setSolo(const QSet<LayerId> &ids)
{
    m_solo = ids;
    updateFacts();
    emit soloChanged();
}

QModelIndex LayerModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, quintptr(m_rows.at(idOf(parent)).children[row]));
}

QModelIndex LayerModel::parent(const QModelIndex &index) const
{
    const auto row = m_rows.find(idOf(index));
    return row == m_rows.end() ? QModelIndex() : indexOf(row->second.parent);
}

int LayerModel::rowCount(const QModelIndex &parent) const
{
    const auto row = m_rows.find(idOf(parent));
    return parent.column() > 0 || row == m_rows.end() ? 0 : int(row->second.children.size());
}

Qt::ItemFlags LayerModel::flags(const QModelIndex &index) const
{
    if (!m_rows.contains(idOf(index)) || !index.isValid())
        return Qt::ItemIsDropEnabled;
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
    flags.setFlag(Qt::ItemIsEditable, index.column() == Name);
    flags.setFlag(Qt::ItemIsDropEnabled, m_rows.at(idOf(index)).facts.kind == LayerKind::Group);
    return flags;
}

QVariant LayerModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || !m_rows.contains(idOf(index)))
        return {};
    const Facts &facts = m_rows.at(idOf(index)).facts;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        if (index.column() == Name)
            return facts.name;
        return index.column() == Speed ? speedText(facts.speed.x()) + "×" : QVariant();
    case Qt::DecorationRole:
        return decoration(idOf(index), index.column());
    case Qt::ToolTipRole:
        return toolTip(facts, index.column());
    case Qt::AccessibleTextRole:
        return index.column() == Name ? facts.name : toolTip(facts, index.column());
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (index.column() == Speed ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ForegroundRole:
        return facts.isSeen ? QVariant()
                            : QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text);
    default:
        return {};
    }
}

bool LayerModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    m_document.edit(tr("Rename Layer"),
                    [&](Level &level) { findLayer(level, idOf(index))->name = value.toString(); });
    return true;
}

void LayerModel::follow()
{
    const Level &level = m_document.level();
    QSet<LayerId> present;
    forEachLayer(level.layers, [&](const Layer &layer) { present << layer.id; });
    if (!present.contains(m_solo)) {
        m_solo &= present;
        emit soloChanged();
    }
    arrange(0, level.layers);
    removeRowsOf(present, 0);
    updateFacts();
    m_thumbnails.setLevel(level);
}

// Brings the wanted rows to the top of their parent, in order. Parents are settled before their children,
// so no row is ever moved into itself.
void LayerModel::arrange(LayerId parent, const QList<Layer> &layers)
{
    QList<LayerId> &children = m_rows.at(parent).children;
    for (int row = 0; row < layers.size(); ++row) {
        const Layer &layer = layers[layers.size() - 1 - row];
        if (!m_rows.contains(layer.id)) {
            beginInsertRows(indexOf(parent), row, row);
            m_rows[layer.id] = {
                parent, {}, {.kind = layer.kind, .name = layer.name, .speed = {}, .loop = {}}};
            children.insert(row, layer.id);
            endInsertRows();
        } else if (children.value(row) != layer.id) {
            const QModelIndex from = indexOf(layer.id);
            beginMoveRows(from.parent(), from.row(), from.row(), indexOf(parent), row);
            m_rows.at(std::exchange(m_rows.at(layer.id).parent, parent)).children.removeAt(from.row());
            children.insert(row, layer.id);
            endMoveRows();
        }
        arrange(layer.id, layer.children);
    }
}

void LayerModel::removeRowsOf(const QSet<LayerId> &present, LayerId parent)
{
    QList<LayerId> &children = m_rows.at(parent).children;
    const int kept = int(std::ranges::count_if(children, [&](LayerId id) { return present.contains(id); }));
    if (kept < children.size()) {
        beginRemoveRows(indexOf(parent), kept, int(children.size()) - 1);
        while (children.size() > kept)
            forget(children.takeLast());
        endRemoveRows();
    }
    for (const LayerId child : std::as_const(children))
        removeRowsOf(present, child);
}

void LayerModel::forget(LayerId id)
{
    for (const LayerId child : std::as_const(m_rows.at(id).children))
        forget(child);
    m_rows.erase(id);
}

void LayerModel::updateFacts()
{
    Level shown = m_document.level();
    showOnly(shown, m_solo);
    const QList<FlatLayer> seen = flatten(shown);
    auto flat = seen.begin();
    forEachLayer(m_document.level().layers, [&](const Layer &layer) {
        const Facts facts{layer.kind,
                          layer.name,
                          flat->speed,
                          layer.loop,
                          layer.visible,
                          layer.locked,
                          m_solo.contains(layer.id),
                          flat->visible};
        ++flat;
        if (std::exchange(m_rows.at(layer.id).facts, facts) != facts)
            emit dataChanged(indexOf(layer.id), indexOf(layer.id, ColumnCount - 1));
    });
}

QVariant LayerModel::decoration(LayerId id, int column) const
{
    constexpr std::array kindIcons{"layer-tiles", "layer-objects", "layer-image", "layer-group"};
    const Facts &facts = m_rows.at(id).facts;
    switch (column) {
    case Name: {
        const QIcon thumbnail = facts.kind == LayerKind::Group ? QIcon() : m_thumbnails.of(id);
        return thumbnail.isNull() ? icon(kindIcons[size_t(facts.kind)]) : thumbnail;
    }
    case Loops:
        return facts.loop.x || facts.loop.y ? icon("loop") : QVariant();
    case Visible:
        return icon(facts.isSolo ? "solo" : facts.visible ? "shown" : "hidden");
    case Locked:
        return icon(facts.locked ? "locked" : "unlocked");
    default:
        return {};
    }
}

QString LayerModel::toolTip(const Facts &facts, int column) const
{
    switch (column) {
    case Speed:
        return tr("Speed %1 across and %2 down, with its groups'")
            .arg(speedText(facts.speed.x()), speedText(facts.speed.y()));
    case Loops:
        return facts.loop.x || facts.loop.y ? tr("Loops") : QString();
    case Visible:
        return facts.visible ? tr("Shown. Click to hide, Shift+click to solo.")
                             : tr("Hidden. Click to show.");
    case Locked:
        return facts.locked ? tr("Locked. Click to unlock.") : tr("Click to lock.");
    default:
        return "<qt>" + facts.name.toHtmlEscaped() + "</qt>";
    }
}
