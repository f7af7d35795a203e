#pragma once

#include "level/terrainheight.h"
#include "render/content.h"

// Paints the fill and the edge line of endless terrain, row by row, with exact coverage along the surface.
class WallPainter
{
public:
    WallPainter(const Land &land, const Picture &picture, const Ink &ink); // The land must outlive it.

    // `flat` replaces the fill. It is premultiplied and in the layer's ink. With 0, the line is drawn only
    // over what is on the canvas: tiles need not fill their cells.
    void paint(Canvas &canvas, const Mapping &mapping, std::optional<QRgb> flat = {});

private:
    // Depths are the canvas's y, counted towards the inside of the wall. There is one for each side of a
    // column.
    struct Profile
    {
        std::vector<double> surface;
        std::vector<double> underLine;
    };

    Profile profile(int width, const Mapping &mapping) const;
    QRgb colorAt(double y) const;

    const Land &m_land;
    Ink m_ink;
    std::optional<Sprite> m_picture;
};
