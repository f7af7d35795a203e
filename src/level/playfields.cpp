#include "level/playfields.h"

#include "level/fieldrows.h"

using namespace rows;

namespace {

constexpr std::array cameraModes{"default", "free", "follow", "auto"};
constexpr std::array cameraModeLabels{
    QT_TRANSLATE_NOOP("Field", "Default"), QT_TRANSLATE_NOOP("Field", "Free"),
    QT_TRANSLATE_NOOP("Field", "Follow"), QT_TRANSLATE_NOOP("Field", "Auto-scroll")};
constexpr std::array bodies{"walker", "flyer", "bouncer"};
constexpr std::array bodyLabels{QT_TRANSLATE_NOOP("Field", "Walker"), QT_TRANSLATE_NOOP("Field", "Flyer"),
                                QT_TRANSLATE_NOOP("Field", "Bouncer")};

constexpr Range borderRange{-1, 1 << 16};
constexpr Range borderSlider{0, 400};
constexpr Range scrollRange{-1e5, 1e5};
constexpr Range tileIdRange{-1};

template<CameraMode Mode, typename T>
bool mayBeIn(const T &settings)
{
    return settings.mode == Mode || settings.mode == CameraMode::Default;
}

template<typename T>
bool scrollsItself(const T &settings)
{
    return settings.mode == CameraMode::Auto;
}

bool walks(const HeroSettings &hero)
{
    return hero.body == Body::Walker;
}

// clang-format off

// The rows that a level and a zone share.
template<typename T>
std::vector<Field<T>> modeRows(const char *modeHint, const char *borderHint)
{
    constexpr auto follows = mayBeIn<CameraMode::Follow, T>;
    const char *speedHint = QT_TRANSLATE_NOOP("Field", "Pixels per second that the camera moves, right and down");
    return {
        withChoices(field<T, &T::mode>({"diorama.camera.mode", AsProperty, QT_TRANSLATE_NOOP("Field", "Camera"), modeHint}),
            cameraModes, cameraModeLabels),
        field<T, &T::speed, partX>({"diorama.camera.speed.x", AsProperty, QT_TRANSLATE_NOOP("Field", "Scroll X"),
            speedHint, scrollRange, {-600, 600}}, scrollsItself<T>),
        field<T, &T::speed, partY>({"diorama.camera.speed.y", AsProperty, QT_TRANSLATE_NOOP("Field", "Scroll Y"),
            speedHint, scrollRange, {-600, 600}}, scrollsItself<T>),
        field<T, &T::border, partX>({"diorama.camera.border.x", AsProperty, QT_TRANSLATE_NOOP("Field", "Border X"),
            borderHint, borderRange, borderSlider}, follows),
        field<T, &T::border, partY>({"diorama.camera.border.y", AsProperty, QT_TRANSLATE_NOOP("Field", "Border Y"),
            borderHint, borderRange, borderSlider}, follows),
    };
}

template<typename T>
std::vector<Field<T>> joinedRows(std::vector<Field<T>> first, std::initializer_list<Field<T>> rest)
{
    first.insert(first.end(), rest);
    return first;
}

} // namespace

Fields<CameraSettings> cameraFields()
{
    using C = CameraSettings;
    constexpr auto follows = mayBeIn<CameraMode::Follow, C>;
    static const auto table = joinedRows(modeRows<C>(
        QT_TRANSLATE_NOOP("Field", "By default the camera follows the hero, and is free if there is none"),
        QT_TRANSLATE_NOOP("Field", "The camera rests until the hero comes this near to the view's edge. Enter -1 for a third of the view.")), {
        field<C, &C::smoothing>({"diorama.camera.smoothing", AsProperty, QT_TRANSLATE_NOOP("Field", "Smoothing"),
            QT_TRANSLATE_NOOP("Field", "Seconds that the camera lags behind the hero"), {0, 10}, {0, 0.5}}, follows),
        field<C, &C::lookAhead>({"diorama.camera.lookahead", AsProperty, QT_TRANSLATE_NOOP("Field", "Look ahead"),
            QT_TRANSLATE_NOOP("Field", "Pixels that the camera leads the hero by, and looks down in a long fall"), tileSide, {0, 400}}, follows),
        field<C, &C::platformSnap>({"diorama.camera.platformsnap", AsProperty, QT_TRANSLATE_NOOP("Field", "Snap to platforms"),
            QT_TRANSLATE_NOOP("Field", "A jump moves nothing; landing higher centres the camera again")}, follows),
        field<C, &C::edgeScroll>({"diorama.camera.edgescroll", AsProperty, QT_TRANSLATE_NOOP("Field", "Edge scrolling"),
            QT_TRANSLATE_NOOP("Field", "The free camera moves when the pointer nears the view's edge")}, mayBeIn<CameraMode::Free, C>),
        field<C, &C::pixelSnap>({"diorama.camera.pixelsnap", AsProperty, QT_TRANSLATE_NOOP("Field", "Snap to pixels"),
            QT_TRANSLATE_NOOP("Field", "Rounds the camera and the hero to the game's pixels")}),
    });
    return table;
}

Fields<ZoneSettings> zoneFields()
{
    using Z = ZoneSettings;
    static const auto table = joinedRows(modeRows<Z>(
        QT_TRANSLATE_NOOP("Field", "The camera while the hero is in this zone; by default the level's"),
        QT_TRANSLATE_NOOP("Field", "The camera rests until the hero comes this near to the view's edge. Enter -1 for the level's.")), {
        field<Z, &Z::bounded>({"diorama.camera.bounded", AsProperty, QT_TRANSLATE_NOOP("Field", "Bounded"),
            QT_TRANSLATE_NOOP("Field", "The camera stops at the zone's edges")}),
        field<Z, &Z::blend>({"diorama.camera.blend", AsProperty, QT_TRANSLATE_NOOP("Field", "Blend time"),
            QT_TRANSLATE_NOOP("Field", "Seconds that the camera takes to enter or leave the zone"), {0, 60}, {0, 2}}),
    });
    return table;
}

Fields<HeroSettings> heroFields()
{
    using H = HeroSettings;
    constexpr unsigned bySize = AsProperty | ZeroIsAuto;
    static const std::array table{
        withChoices(field<H, &H::body>({"diorama.body", AsProperty, QT_TRANSLATE_NOOP("Field", "Body"),
            QT_TRANSLATE_NOOP("Field", "A walker runs and jumps, a flyer follows the pointer, a bouncer plays by itself")}),
            bodies, bodyLabels),
        field<H, &H::speed>({"diorama.speed", bySize, QT_TRANSLATE_NOOP("Field", "Speed"),
            QT_TRANSLATE_NOOP("Field", "Pixels per second. Enter 0 for 8 tiles."), {0, 1e5}, {0, 800}}),
        field<H, &H::jumpHeight>({"diorama.jump.height", bySize, QT_TRANSLATE_NOOP("Field", "Jump height"),
            QT_TRANSLATE_NOOP("Field", "Pixels. Enter 0 for three and a half tiles."), {0, 1e5}, {0, 400}}, walks),
        field<H, &H::gravity>({"diorama.gravity", bySize, QT_TRANSLATE_NOOP("Field", "Gravity"),
            QT_TRANSLATE_NOOP("Field", "Pixels per second squared. Enter 0 for 56 tiles."), {0, 1e6}, {0, 5000}}, walks),
        field<H, &H::coyoteTime>({"diorama.jump.coyote", AsProperty, QT_TRANSLATE_NOOP("Field", "Coyote time"),
            QT_TRANSLATE_NOOP("Field", "Seconds after leaving a ledge in which a jump still works"), {0, 10}, {0, 0.3}}, walks),
        field<H, &H::jumpBuffer>({"diorama.jump.buffer", AsProperty, QT_TRANSLATE_NOOP("Field", "Jump buffer"),
            QT_TRANSLATE_NOOP("Field", "Seconds before landing in which a jump is remembered"), {0, 10}, {0, 0.3}}, walks),
        field<H, &H::variableJump>({"diorama.jump.variable", AsProperty, QT_TRANSLATE_NOOP("Field", "Variable jump"),
            QT_TRANSLATE_NOOP("Field", "Letting go of the key cuts the jump short")}, walks),
        field<H, &H::idleTile>({"diorama.animation.idle", AsProperty | MayBeUnset, QT_TRANSLATE_NOOP("Field", "Idle tile"),
            QT_TRANSLATE_NOOP("Field", "A tile's id in the hero's tileset. Leave it empty for the tile of class “idle”."), tileIdRange}),
        field<H, &H::runTile>({"diorama.animation.run", AsProperty | MayBeUnset, QT_TRANSLATE_NOOP("Field", "Run tile"),
            QT_TRANSLATE_NOOP("Field", "A tile's id in the hero's tileset. Leave it empty for the tile of class “run”."), tileIdRange}),
        field<H, &H::jumpTile>({"diorama.animation.jump", AsProperty | MayBeUnset, QT_TRANSLATE_NOOP("Field", "Jump tile"),
            QT_TRANSLATE_NOOP("Field", "A tile's id in the hero's tileset. Leave it empty for the tile of class “jump”."), tileIdRange}, walks),
    };
    return table;
}

Fields<PlatformSettings> platformFields()
{
    static const std::array table{
        field<PlatformSettings, &PlatformSettings::oneWay>({"diorama.oneway", AsProperty, QT_TRANSLATE_NOOP("Field", "One-way"),
            QT_TRANSLATE_NOOP("Field", "The hero stands on it, and passes through from below and from the sides")}),
    };
    return table;
}

// clang-format on

QPointF borderOf(QPointF border, QSize view)
{
    for (const Axis axis : bothAxes) {
        const double side = along(QSizeF(view), axis);
        double &width = along(border, axis);
        width = width < 0 ? std::floor(side / 3) : std::min(width, side / 2);
    }
    return border;
}

HeroSettings withDefaults(HeroSettings hero, QSize tileSize)
{
    hero.speed = hero.speed > 0 ? hero.speed : 8.0 * tileSize.width();
    hero.jumpHeight = hero.jumpHeight > 0 ? hero.jumpHeight : 3.5 * tileSize.height();
    hero.gravity = hero.gravity > 0 ? hero.gravity : 56.0 * tileSize.height();
    return hero;
}
