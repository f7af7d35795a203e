#include "editor/layerform.h"

#include "editor/terrainform.h"
#include "editor/theme.h"
#include "editor/widgets.h"
#include "level/fields.h"
#include "motion/loop.h"

#include <QFormLayout>
#include <QLabel>
#include <QSet>
#include <QToolButton>

namespace {

// The layer with its periods spelled out.
Layer withDefaults(Layer layer, const QRectF &levelBounds)
{
    layer.loop = {true, true};
    const PerAxis<Loop> loops = loopsOf(layer, levelBounds);
    layer.period = QPointF(loops.x.period, loops.y.period) * layer.scale;
    return layer;
}

} // namespace

LayerForm::LayerForm(Document &document, const Camera &camera)
    : FieldForm(document), m_camera(camera), m_heading(newHeading())
{
    addTitle();
    m_terrain = new TerrainForm(document, selection(true));
    form().addRow(m_terrain);

    for (const FieldLine<Layer> &line : linesOf(layerFields())) {
        const FieldInfo &first = *line[0][0];
        addLine(line, selection(first.has(FieldInfo::OnLeaves)));
        if (qstrcmp(first.key, "parallaxy") == 0)
            addPosition();
    }
    addProperties(layerFields(), selection(false));
    connect(&document, &Document::changed, this, &LayerForm::updateHeading);
    setLayers({});
}

void LayerForm::setLayers(const QList<LayerId> &ids)
{
    reselect([&] { m_ids = ids; });
    m_terrain->follow();
    updateHeading();
}

NodeSelection<Layer> LayerForm::selection(bool leaves) const
{
    return {.read =
                [=, this](const Level &level, const auto &visit) {
                    for (const FlatLayer &flat : targets(level, leaves))
                        visit(*flat.layer);
                },
            .write =
                [=, this](Level &level, const auto &change) {
                    keepingPositions(level, [&] {
                        for (const LayerId id : targetIds(level, leaves))
                            change(*findLayer(level, id));
                    });
                },
            .resolved = [this](const Level &,
                               const Layer &layer) { return withDefaults(layer, m_camera.levelBounds()); }};
}

void LayerForm::addTitle()
{
    m_alignment = new QWidget;
    auto *buttons = new QHBoxLayout(m_alignment);
    buttons->setContentsMargins({});
    buttons->setSpacing(0);
    const auto addButton = [&](const char *name, const QString &text, const QString &hint, ScreenEdge edge) {
        auto *button = new QToolButton;
        button->setObjectName(name);
        button->setIcon(icon(name));
        button->setText(text);
        button->setToolTip(hint);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        buttons->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, edge] { align(edge); });
    };
    addButton("align-top", tr("Top"), tr("Put the layer at the top of the screen"), ScreenEdge::Top);
    addButton("align-bottom", tr("Bottom"), tr("Put the layer at the bottom of the screen"),
              ScreenEdge::Bottom);
    auto *row = new QHBoxLayout;
    row->addWidget(m_heading, 1);
    row->addWidget(m_alignment);
    form().addRow(row);
}

void LayerForm::addPosition()
{
    static const PerAxis<FieldInfo> fields{
        {.key = "position.x",
         .label = QT_TRANSLATE_NOOP("Field", "Position"),
         .hint = QT_TRANSLATE_NOOP(
             "Field", "Where the layer is on the screen while the camera is at the level's top-left"),
         .type = FieldType::Real},
        {.key = "position.y", .flags = FieldInfo::SameLine, .type = FieldType::Real}};
    QList<Binding> line;
    for (const Axis axis : bothAxes) {
        const auto read = [this, axis](const Level &level) {
            const QSize view = gameView(level);
            FieldEditor::Shown shown;
            for (const FlatLayer &flat : targets(level, false))
                shown.include(std::round(along(positionOf(flat, level.parallaxOrigin, view), axis) * 1e4)
                              / 1e4);
            return shown;
        };
        const auto write = [this, axis](Level &level, const QVariant &value) {
            for (const LayerId id : targetIds(level, false))
                setPosition(level, id, axis, value.toDouble());
        };
        line.append({&fields[axis], read, write});
    }
    addLine(line);
}

void LayerForm::align(ScreenEdge edge)
{
    document().edit(tr("Align to Screen"), [&](Level &level) {
        for (const LayerId id : outermost(level, targetIds(level, false)))
            alignToScreen(level, id, edge, m_camera.centre());
    });
}

void LayerForm::updateHeading()
{
    const Level &level = document().level();
    const bool editable = !targets(level, false).isEmpty();
    const Layer *only = m_ids.size() == 1 ? findLayer(level, m_ids.first()) : nullptr;
    const QString name = only ? only->name : tr("%n layer(s)", nullptr, int(m_ids.size()));
    m_heading->setText(m_ids.isEmpty() ? tr("Select a layer to tune it")
                       : editable      ? name
                                       : tr("%1 (locked)").arg(name));
    m_alignment->setEnabled(editable);
    m_alignment->setHidden(m_ids.isEmpty());
}

QList<FlatLayer> LayerForm::targets(const Level &level, bool leaves) const
{
    QList<FlatLayer> found = withContents(level, m_ids);
    const QSet<LayerId> chosen(m_ids.begin(), m_ids.end());
    found.removeIf([&](const FlatLayer &flat) {
        return flat.locked || (leaves ? flat.layer->isGroup() : !chosen.contains(flat.layer->id));
    });
    return found;
}

QList<LayerId> LayerForm::targetIds(const Level &level, bool leaves) const
{
    QList<LayerId> ids;
    for (const FlatLayer &flat : targets(level, leaves))
        ids << flat.layer->id;
    return ids;
}
