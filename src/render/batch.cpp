#include "render/batch.h"

#include "level/parallel.h"

#include <QPaintEngine>

namespace {

std::vector<QRect> bandsOf(const QRegion &region)
{
    constexpr int bandPixels = 1 << 16;
    std::vector<QRect> bands;
    for (const QRect &area : region) {
        const int height = std::max(Block::squareSide, bandPixels / area.width());
        for (int y = area.top(); y <= area.bottom(); y += height)
            bands.push_back(QRect(area.x(), y, area.width(), height) & area);
    }
    return bands;
}

// Calls visit(pixels, area) for each run of those squares, as far as it lies in that part of the screen.
template<typename Visit>
void forEachRunIn(const QRect &shown, const Patch &patch, const Block::Bits &squares, Visit visit)
{
    constexpr int square = Block::squareSide;
    const QRect part = shown.translated(-patch.area.topLeft());
    const quint32 columns = (2U << part.right() / square) - (1U << part.left() / square);
    for (int row = part.top() / square; row <= part.bottom() / square; ++row) {
        const int top = std::max(row * square, part.top());
        const int bottom = std::min((row + 1) * square - 1, part.bottom());
        forEachRun(squares[row] & columns, [&](int column, int length) {
            const int left = std::max(column * square, part.left());
            const int right = std::min((column + length) * square - 1, part.right());
            visit(patch.block->pixelsAt(column, row).from(left % square, top % square),
                  QRect(QPoint(left, top), QPoint(right, bottom)).translated(patch.area.topLeft()));
        });
    }
}

} // namespace

void Batch::fill(const QRect &area, const QColor &color)
{
    m_steps.push_back({area, nullptr, {}, qPremultiply(color.rgba())});
}

void Batch::add(const Frame &frame)
{
    for (const LayerFrame &layer : frame.layers) {
        for (const Patch &patch : layer.patches)
            add(patch, layer.blend);
    }
}

void Batch::drawAndClear(QPainter &painter)
{
    // A window's pixels are an image too, unless the display is an unusual one.
    const QPaintEngine &engine = *painter.paintEngine();
    const QTransform toDevice = painter.deviceTransform();
    auto *image = engine.paintDevice()->devType() == QInternal::Image
                      ? static_cast<QImage *>(engine.paintDevice())
                      : nullptr;
    if (image && toDevice.type() <= QTransform::TxTranslate && !painter.hasClipping()
        && (image->format() == QImage::Format_RGB32
            || image->format() == QImage::Format_ARGB32_Premultiplied)) {
        draw(targetIn(*image), toDevice.map(QPoint()),
             engine.systemClip().isEmpty() ? image->rect() : engine.systemClip() & image->rect());
    } else {
        QRect all;
        for (const Step &step : m_steps)
            all |= step.area;
        QImage picture(all.size(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(0);
        draw(targetIn(picture), -all.topLeft(), picture.rect());
        painter.drawImage(all.topLeft(), picture);
    }
    m_steps.clear();
}

std::vector<Batch::Run> Batch::runsIn(const QRect &band) const
{
    std::vector<Run> runs;
    runs.reserve(m_steps.size());
    for (const Step &step : m_steps) {
        if (step.area.bottom() < band.top() || step.area.top() > band.bottom() || !step.area.intersects(band))
            continue;
        const QRect shown = step.area & band;
        if (!step.patch) {
            runs.push_back({&step, shown, {}, false});
            continue;
        }
        for (const bool isOpaque : {true, false})
            forEachRunIn(shown, *step.patch, isOpaque ? step.patch->opaque : step.patch->blended,
                         [&](PixelSource from, const QRect &area) {
                             runs.push_back({&step, area, from, isOpaque});
                         });
    }
    return runs;
}

void Batch::draw(PixelTarget pixels, QPoint origin, const QRegion &region) const
{
    std::vector<QRect> bands = bandsOf(region.translated(-origin));
    inParallel(bands, [&](const QRect &band) {
        const std::vector<Run> runs = runsIn(band);
        for (size_t i = 0; i < runs.size(); ++i) {
            // Runs are scattered, so the processor cannot see them coming. A long copy looks ahead by itself.
            constexpr size_t ahead = 4;
            constexpr int longCopy = 64;
            if (const Run &soon = runs[std::min(i + ahead, runs.size() - 1)];
                soon.from.first && (!soon.isOpaque || soon.area.width() <= longCopy))
                prefetchPixels(soon.from, soon.area.size());

            const auto &[step, area, from, isOpaque] = runs[i];
            const PixelTarget onto = pixels.from(area.x() + origin.x(), area.y() + origin.y());
            if (step->patch)
                blendPixels(from, onto, area.size(), step->blend, isOpaque);
            else
                fillPixels(step->color, onto, area.size());
        }
    });
}
