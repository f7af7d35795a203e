#pragma once

#include "level/layertree.h"
#include "motion/playtest.h"
#include "web/baker.h"
#include "web/literals.h"
#include "web/webexport.h"

#include <QCoreApplication>

struct WebSprite
{
    int tile = 0; // 0 if it is only there to be met.
    QPointF place;
    std::optional<QPointF> scale{};
    double radians = 0;
    double opacity = 1;
    Boxes boxes{}; // From its place.
    QRectF bounds{};
};

struct WebGrid
{
    QSizeF cell;
    QRect area;
    QPointF reach; // How far a tile may stick out of its cell.
    Cells tiles;

    // A list with a line for each row: what `change` leaves of its tiles, between `open` and `close`.
    QByteArray rowsLiteral(const char *open, const char *close, Progress &progress,
                           const std::function<void(std::vector<int> &)> &change) const;
};

// A leaf layer as the scripts take it. Lengths are its own pixels times `finish.scale`.
struct WebLayer
{
    FlatLayer flat;
    Baker::Finish finish;
    double scale = 1; // The part of the layer's that is left for the browser.
    PerAxis<Loop> loops;
    QRectF extent;
    QList<Role> roles; // That count in play.

    std::optional<WebGrid> grid;
    QList<WebSprite> sprites; // From back to front.
    int heroSprite = -1;
    QByteArray terrain; // Spelled out, if it is endless terrain.
};

// A level with all worked out that can be worked out ahead. The level must outlive it.
class WebLevel
{
    Q_DECLARE_TR_FUNCTIONS(WebLevel)

public:
    WebLevel(const Level &source, WebTarget target, Progress &progress);
    ~WebLevel() = default;
    Q_DISABLE_COPY_MOVE(WebLevel)

    const Level &level;
    const WebTarget target;
    Progress &progress;
    const Playtest play;                 // At its start.
    const std::optional<HeroStart> hero; // Points into `level`.
    Atlas atlas;
    Baker baker;
    QList<WebLayer> layers;
    QStringList notes;

    double columnWidth() const; // Of the steps that stand for a slope, in level px.
    void note(const WebLayer &layer, const QString &sentence);
    void noteSteps(const WebLayer &layer, const Boxes &boxes);

private:
    void add(const FlatLayer &flat);
    void limitLoops(WebLayer &layer);
};

// These fill in a layer of their kind, and its extent.
void bakeCells(WebLevel &web, WebLayer &layer);
void bakeObjects(WebLevel &web, WebLayer &layer);
void bakeBackdrop(WebLevel &web, WebLayer &layer);
void bakeEndless(WebLevel &web, WebLayer &layer);

void addSprite(WebLevel &web, WebLayer &layer, WebSprite sprite); // Works out its bounds.

// How a plain tile is stretched to fill an object's box: its corner goes to the first point.
std::pair<QPointF, QPointF> stretchInto(const Level &level, TileRef tile, Gid gid, const QRectF &box);
