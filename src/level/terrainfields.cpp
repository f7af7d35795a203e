#include "level/terrainfields.h"

#include "level/fieldrows.h"

using namespace rows;

namespace {

using TerrainRows = std::vector<Field<Terrain>>;

constexpr Range terrainReach{-Terrain::reach, Terrain::reach};
constexpr Range terrainShare{0, 1};

template<TerrainFill Fill>
bool isFilledWith(const Terrain &terrain)
{
    return terrain.fill == Fill;
}

// clang-format off

template<Scatter Terrain::*Member>
TerrainRows scatterRows(const std::array<const char *, 8> &keys)
{
    using T = Terrain;
    using S = Scatter;
    static constexpr std::array places{"surface", "middle"};
    static constexpr std::array placeLabels{QT_TRANSLATE_NOOP("Field", "On the surface"), QT_TRANSLATE_NOOP("Field", "Mid-corridor")};
    const auto isOn = [](const T &terrain) { return (terrain.*Member).density > 0; };
    return {
        field<T, Member, &S::density>({keys[0], AsProperty, QT_TRANSLATE_NOOP("Field", "Density"),
            QT_TRANSLATE_NOOP("Field", "0 scatters none, 1 puts one in every slot"), terrainShare, terrainShare}),
        field<T, Member, &S::spacing>({keys[1], AsProperty, QT_TRANSLATE_NOOP("Field", "Spacing"),
            QT_TRANSLATE_NOOP("Field", "The width of a slot in pixels"), {8, 1e6}}, isOn),
        field<T, Member, &S::start>({keys[2], AsProperty, QT_TRANSLATE_NOOP("Field", "Clear start"),
            QT_TRANSLATE_NOOP("Field", "Pixels from the level's start that stay free"), {0, 1e9}}, isOn),
        withChoices(field<T, Member, &S::place>({keys[3], AsProperty, QT_TRANSLATE_NOOP("Field", "Place"),
            QT_TRANSLATE_NOOP("Field", "Without a corridor, all lie on the surface")}, isOn), places, placeLabels),
        field<T, Member, &S::lift>({keys[4], AsProperty, QT_TRANSLATE_NOOP("Field", "Lift"),
            QT_TRANSLATE_NOOP("Field", "Pixels away from the surface. Only decorations can sink below 0."), terrainReach},
            [](const T &terrain) { return (terrain.*Member).density > 0 && (terrain.*Member).place == ScatterPlace::Surface; }),
        field<T, Member, &S::tileset>({keys[5], AsProperty}, isOn),
        field<T, Member, &S::tile>({keys[6], AsProperty, QT_TRANSLATE_NOOP("Field", "Tile"),
            QT_TRANSLATE_NOOP("Field", "The tile's id in the tileset"), notNegative},
            [](const T &terrain) { return (terrain.*Member).density > 0 && !(terrain.*Member).tileset.isEmpty(); }),
        field<T, Member, &S::variety>({keys[7], AsProperty, QT_TRANSLATE_NOOP("Field", "Variety"),
            QT_TRANSLATE_NOOP("Field", "How many tiles, from that one on, to pick among"), {1, 256}},
            [](const T &terrain) { return (terrain.*Member).density > 0 && !(terrain.*Member).tileset.isEmpty(); }),
    };
}

} // namespace

Fields<Terrain> terrainShapeFields()
{
    using T = Terrain;
    static constexpr std::array sides{"floor", "ceiling"};
    static constexpr std::array sideLabels{QT_TRANSLATE_NOOP("Field", "Floor"), QT_TRANSLATE_NOOP("Field", "Ceiling")};
    static constexpr std::array shapes{"straight", "smooth"};
    static constexpr std::array shapeLabels{QT_TRANSLATE_NOOP("Field", "Straight"), QT_TRANSLATE_NOOP("Field", "Smooth")};
    auto seed = field<T, &T::seed>({"diorama.terrain.seed", AsProperty, QT_TRANSLATE_NOOP("Field", "Seed"),
        QT_TRANSLATE_NOOP("Field", "The same seed always gives the same land")});
    seed.range = {std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
    static const std::array table{
        withChoices(field<T, &T::side>({"diorama.terrain.side", AsProperty, QT_TRANSLATE_NOOP("Field", "Side"),
            QT_TRANSLATE_NOOP("Field", "A floor is filled below its surface, a ceiling above")}), sides, sideLabels),
        seed,
        field<T, &T::reseeds>({"diorama.terrain.reseed", AsProperty, QT_TRANSLATE_NOOP("Field", "New each run"),
            QT_TRANSLATE_NOOP("Field", "Draws a new seed for each run, in play and in exports")}),
        withChoices(field<T, &T::shape>({"diorama.terrain.shape", AsProperty, QT_TRANSLATE_NOOP("Field", "Shape"),
            QT_TRANSLATE_NOOP("Field", "How the vertices are joined")}), shapes, shapeLabels),
        field<T, &T::step>({"diorama.terrain.step", AsProperty, QT_TRANSLATE_NOOP("Field", "Step"),
            QT_TRANSLATE_NOOP("Field", "Pixels from one vertex to the next"), {1, 1e6}}),
        field<T, &T::min>({.key = "diorama.terrain.min", .flags = AsProperty, .label = QT_TRANSLATE_NOOP("Field", "Range"),
            .hint = QT_TRANSLATE_NOOP("Field", "The surface's y stays between these. Drag their handles in the scene."),
            .range = terrainReach, .caption = QT_TRANSLATE_NOOP("Field", "Min")}),
        field<T, &T::max>({.key = "diorama.terrain.max", .flags = AsProperty | SameLine, .range = terrainReach,
            .caption = QT_TRANSLATE_NOOP("Field", "Max")}),
        field<T, &T::octaves>({"diorama.terrain.octaves", AsProperty, QT_TRANSLATE_NOOP("Field", "Octaves"),
            QT_TRANSLATE_NOOP("Field", "Each one adds detail at half the step of the one before"), {1, 8}}),
        field<T, &T::roughness>({"diorama.terrain.roughness", AsProperty, QT_TRANSLATE_NOOP("Field", "Roughness"),
            QT_TRANSLATE_NOOP("Field", "An octave's height, as a share of the one before"), terrainShare, terrainShare},
            [](const T &terrain) { return terrain.octaves > 1; }),
        field<T, &T::ramp>({"diorama.terrain.ramp", AsProperty, QT_TRANSLATE_NOOP("Field", "Ramp"),
            QT_TRANSLATE_NOOP("Field", "The share of the range that is lost with distance, as the wall closes in"), terrainShare, terrainShare}),
        field<T, &T::rampLength>({"diorama.terrain.ramp.length", AsProperty, QT_TRANSLATE_NOOP("Field", "Ramp length"),
            QT_TRANSLATE_NOOP("Field", "The x at which the ramp is complete"), {1, 1e12}},
            [](const T &terrain) { return terrain.ramp > 0; }),
        field<T, &T::ceiling>({.key = "diorama.terrain.ceiling", .flags = AsProperty, .range = notNegative},
            [](const T &terrain) { return terrain.side == Side::Floor; }),
        field<T, &T::gap>({"diorama.terrain.gap", AsProperty, QT_TRANSLATE_NOOP("Field", "Least gap"),
            QT_TRANSLATE_NOOP("Field", "The corridor is nowhere lower than this many pixels"), {0, 1e6}},
            [](const T &terrain) { return terrain.side == Side::Floor && terrain.ceiling != 0; }),
    };
    return table;
}

Fields<Terrain> terrainFillFields()
{
    using T = Terrain;
    using enum TerrainFill;
    static constexpr std::array fills{"color", "gradient", "picture", "tiles"};
    static constexpr std::array fillLabels{QT_TRANSLATE_NOOP("Field", "Colour"), QT_TRANSLATE_NOOP("Field", "Gradient"),
        QT_TRANSLATE_NOOP("Field", "Picture"), QT_TRANSLATE_NOOP("Field", "Tiles")};
    static const std::array table{
        withChoices(field<T, &T::fill>({"diorama.terrain.fill", AsProperty, QT_TRANSLATE_NOOP("Field", "Fill"),
            QT_TRANSLATE_NOOP("Field", "The colour stands in for a picture or a terrain set that is missing")}), fills, fillLabels),
        field<T, &T::color>({"diorama.terrain.color", AsProperty, QT_TRANSLATE_NOOP("Field", "Colour"),
            QT_TRANSLATE_NOOP("Field", "The wall's colour, or the gradient's at the peaks")},
            [](const T &terrain) { return terrain.fill == Color || terrain.fill == Gradient; }),
        field<T, &T::deepColor>({"diorama.terrain.gradient.color", AsProperty, QT_TRANSLATE_NOOP("Field", "Deep colour"),
            QT_TRANSLATE_NOOP("Field", "The gradient's colour deep in the wall")}, isFilledWith<Gradient>),
        field<T, &T::depth>({"diorama.terrain.gradient.depth", AsProperty, QT_TRANSLATE_NOOP("Field", "Depth"),
            QT_TRANSLATE_NOOP("Field", "Pixels from the peaks to the deep colour"), {1, 1e6}}, isFilledWith<Gradient>),
        field<T, &T::tileset>({"diorama.terrain.tiles.tileset", AsProperty}, isFilledWith<Tiles>),
        field<T, &T::wangSet>({"diorama.terrain.tiles.set", AsProperty}, isFilledWith<Tiles>),
        field<T, &T::wangColor>({.key = "diorama.terrain.tiles.color", .flags = AsProperty, .range = {1, 255}}, isFilledWith<Tiles>),
        field<T, &T::edgeColor>({"diorama.terrain.edge.color", AsProperty, QT_TRANSLATE_NOOP("Field", "Edge line"),
            QT_TRANSLATE_NOOP("Field", "The colour of a line along the surface")}),
        field<T, &T::edgeWidth>({"diorama.terrain.edge.width", AsProperty, QT_TRANSLATE_NOOP("Field", "Edge width"),
            QT_TRANSLATE_NOOP("Field", "Pixels, all inside the wall"), {0, 256}},
            [](const T &terrain) { return terrain.edgeColor.isValid(); }),
    };
    return table;
}

Fields<Terrain> scatterFields(ScatterKind kind)
{
    static const std::array tables{
        scatterRows<&Terrain::coins>({"diorama.terrain.coins.density", "diorama.terrain.coins.spacing",
            "diorama.terrain.coins.start", "diorama.terrain.coins.place", "diorama.terrain.coins.lift",
            "diorama.terrain.coins.tileset", "diorama.terrain.coins.tile", "diorama.terrain.coins.variety"}),
        scatterRows<&Terrain::hazards>({"diorama.terrain.hazards.density", "diorama.terrain.hazards.spacing",
            "diorama.terrain.hazards.start", "diorama.terrain.hazards.place", "diorama.terrain.hazards.lift",
            "diorama.terrain.hazards.tileset", "diorama.terrain.hazards.tile", "diorama.terrain.hazards.variety"}),
        scatterRows<&Terrain::decorations>({"diorama.terrain.decorations.density", "diorama.terrain.decorations.spacing",
            "diorama.terrain.decorations.start", "diorama.terrain.decorations.place", "diorama.terrain.decorations.lift",
            "diorama.terrain.decorations.tileset", "diorama.terrain.decorations.tile", "diorama.terrain.decorations.variety"}),
    };
    return tables[size_t(kind)];
}

// clang-format on

Fields<Terrain> endlessTerrainFields()
{
    static const TerrainRows table = [] {
        TerrainRows all;
        std::ranges::copy(terrainShapeFields(), std::back_inserter(all));
        std::ranges::copy(terrainFillFields(), std::back_inserter(all));
        for (const ScatterKind kind : scatterKinds)
            std::ranges::copy(scatterFields(kind), std::back_inserter(all));
        return all;
    }();
    return table;
}
