#include "editor/terrainform.h"

#include "editor/theme.h"
#include "formats/pictures.h"
#include "level/layertree.h"
#include "level/terrainedits.h"
#include "level/terrainfields.h"
#include "level/wangsets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QRandomGenerator>
#include <QToolButton>
#include <QWheelEvent>

namespace {

// Scrolling past it must not change the level.
class TerrainPickerBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

NodeSelection<Terrain> terrainsOf(const NodeSelection<Layer> &layers)
{
    return {.read =
                [layers](const Level &level, const auto &visit) {
                    layers.read(level, [&](const Layer &layer) {
                        if (layer.terrain)
                            visit(*layer.terrain);
                    });
                },
            .write =
                [layers](Level &level, const auto &change) {
                    layers.write(level, [&](Layer &layer) { editTerrain(layer, change); });
                }};
}

} // namespace

void rollTerrainSeed(Terrain &terrain)
{
    constexpr int seeds = 1'000'000; // Short enough to read out.
    terrain.seed = (terrain.seed % seeds + seeds + QRandomGenerator::global()->bounded(1, seeds)) % seeds;
}

TerrainForm::TerrainForm(Document &document, const NodeSelection<Layer> &layers)
    : FieldForm(document), m_layers(layers), m_terrains(terrainsOf(layers))
{
    form().setContentsMargins({});
    addHeading(tr("Endless Terrain"));
    addRows(terrainShapeFields());
    addHeading(tr("Look"));
    addRows(terrainFillFields());
    for (const ScatterKind kind : scatterKinds) {
        addHeading(std::array{tr("Coins"), tr("Hazards"), tr("Decorations")}[size_t(kind)]);
        addRows(scatterFields(kind));
    }
    addHeading(tr("Layer"));
    connect(&document, &Document::changed, this, &TerrainForm::follow);
}

void TerrainForm::addRows(Fields<Terrain> fields)
{
    const auto ceilings = [](const Level &level) {
        QList<Option> options{{tr("None"), {0}}};
        forEachLayer(level.layers, [&](const Layer &layer) {
            if (layer.terrain && layer.terrain->side == Side::Ceiling)
                options.append({layer.name, {layer.id}});
        });
        return options;
    };
    const auto wangColors = [](const Level &level) {
        QList<Option> options;
        for (const Tileset &tileset : level.tilesets) {
            for (const WangSet &set : wangSetsOf(tileset)) {
                for (int color = 1; color <= set.colors.size(); ++color)
                    options.append({tr("%1 (%2)").arg(set.colors[color - 1].name, tileset.name),
                                    {tileset.name, set.name, color}});
            }
        }
        options.prepend({options.isEmpty() ? tr("The level has none") : tr("The level’s first"),
                         {QString(), QString(), 1}});
        return options;
    };
    const auto tilesets = [](const Level &level) {
        QList<Option> options{{tr("None (plain shapes)"), {QString()}}};
        for (const Tileset &tileset : level.tilesets)
            options.append({tileset.name, {tileset.name}});
        return options;
    };

    const QList<FieldLine<Terrain>> lines = linesOf(fields);
    auto line = lines.begin();
    for (size_t row = 0; row < fields.size(); ++row) {
        const std::string_view key = fields[row].key;
        if (fields[row].label)
            addLine(*line++, m_terrains);
        if (key.ends_with(".seed"))
            addDice();
        else if (key.ends_with(".fill"))
            addPicture();
        else if (key.ends_with(".ceiling"))
            addPicker(tr("Ceiling"), fields.subspan(row, 1), ceilings);
        else if (key.ends_with(".tiles.tileset"))
            addPicker(tr("Terrain set"), fields.subspan(row, 3), wangColors);
        else if (key.ends_with(".tileset"))
            addPicker(tr("Tileset"), fields.subspan(row, 1), tilesets);
    }
}

void TerrainForm::addPicker(const QString &label, Fields<Terrain> rows,
                            const std::function<QList<Option>(const Level &)> &options)
{
    auto *box = new TerrainPickerBox;
    box->setObjectName(rows.front().key);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form().addRow(label, box);
    m_pickers.append({box, rows, options});
    connect(box, &QComboBox::activated, this, [=, this] {
        const QVariantList values = box->currentData().toList();
        const auto change = [&](Terrain &terrain) {
            for (size_t row = 0; row < rows.size() && rows.front().appliesTo(terrain); ++row)
                rows[row].set(terrain, values[qsizetype(row)]);
        };
        document().edit(tr("Change %1").arg(label), [&](Level &level) { m_terrains.write(level, change); });
    });
}

void TerrainForm::addPicture()
{
    static const FieldInfo info{.key = terrainPictureKey,
                                .label = QT_TRANSLATE_NOOP("Field", "Picture"),
                                .hint = QT_TRANSLATE_NOOP("Field", "It repeats both ways"),
                                .type = FieldType::Path};
    const auto hasPicture = [](const Layer &layer) {
        return layer.terrain && layer.terrain->fill == TerrainFill::Picture;
    };
    const auto read = [=, this](const Level &level) {
        FieldEditor::Shown shown;
        m_layers.read(level, [&](const Layer &layer) {
            if (hasPicture(layer))
                shown.include(layer.picture.path);
        });
        return shown.value.isValid() ? std::optional(shown) : std::nullopt;
    };
    const auto write = [=, this](Level &level, const QVariant &value) {
        Picture picture;
        picture.path = value.toString();
        picture.pixels = picture.path.isEmpty() ? QImage() : loadPicture(picture.path);
        m_layers.write(level, [&](Layer &layer) {
            if (hasPicture(layer))
                layer.picture = picture;
        });
    };
    addLine({{&info, read, write}});
}

void TerrainForm::addDice()
{
    auto *dice = new QToolButton;
    dice->setObjectName("dice");
    dice->setIcon(icon("random"));
    dice->setToolTip(tr("Pick a new seed"));
    dice->setAccessibleName(dice->toolTip());
    form().itemAt(form().rowCount() - 1, QFormLayout::FieldRole)->layout()->addWidget(dice);
    connect(dice, &QToolButton::clicked, this, [this] {
        document().edit(tr("New Seed"), [&](Level &level) { m_terrains.write(level, rollTerrainSeed); });
    });
}

void TerrainForm::follow()
{
    bool any = false;
    m_terrains.read(document().level(), [&](const Terrain &) { any = true; });
    setVisible(any);
    if (!any)
        return;
    refresh();
    for (const Picker &picker : std::as_const(m_pickers))
        present(picker);
}

void TerrainForm::present(const Picker &picker)
{
    FieldEditor::Shown shown;
    m_terrains.read(document().level(), [&](const Terrain &terrain) {
        QVariantList values;
        for (const Field<Terrain> &row : picker.rows)
            values << row.get(terrain);
        if (picker.rows.front().appliesTo(terrain))
            shown.include(values);
    });
    if (form().isRowVisible(picker.box) != shown.value.isValid())
        form().setRowVisible(picker.box, shown.value.isValid());
    if (!shown.value.isValid())
        return;
    picker.box->clear();
    picker.box->setPlaceholderText(shown.isMixed ? tr("mixed") : tr("missing"));
    for (const Option &option : picker.options(document().level())) {
        picker.box->addItem(option.text, option.values);
        if (!shown.isMixed && option.values == shown.value.toList())
            picker.box->setCurrentIndex(picker.box->count() - 1);
    }
}
