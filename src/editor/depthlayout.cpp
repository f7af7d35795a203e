#include "editor/depthlayout.h"

#include "level/layertree.h"
#include "motion/depthhaze.h"

#include <QLocale>

#include <span>

namespace {

constexpr double depthCurve = 1.7; // The playfield lies 1 / (1 + this) of the way to infinity.
constexpr double backwardsRoom = 96;
constexpr double backwardsReach = backwardsRoom - 16;
constexpr double cardWidth = 40;
constexpr double labelGap = 4;

double labelHeight(const QFontMetrics &font)
{
    return font.height() + 2;
}

} // namespace

QString DepthLayout::Plane::speedText() const
{
    return QLocale().toString(speed + 0.0, 'g', 3) + "×";
}

DepthLayout::DepthLayout(const Level &level, QSize size, const QFontMetrics &font,
                         const QSet<LayerId> &selected)
    : m_ruler(0, size.height() - font.height() - 2, size.width(), font.height() + 2),
      m_infinity(std::max(size.width() - backwardsRoom, 2 * eyeX))
{
    const double row = labelHeight(font) + 2 * labelGap;
    m_stage = {0, row, 1.0 * size.width(), std::max(8.0, m_ruler.top() - 2 * row)};
    for (const FlatLayer &flat : flatten(level)) {
        if (!flat.layer->isGroup() && !isVeil(*flat.layer))
            m_planes.append({flat.layer->id,
                             flat.layer->name.left(100).simplified(),
                             flat.speed.x(),
                             flat.visible,
                             flat.locked,
                             {},
                             {}});
    }
    std::ranges::stable_sort(m_planes, {}, &Plane::speed);
    placeCards();
    placeLabels(font, selected);
}

const DepthLayout::Plane *DepthLayout::plane(LayerId id) const
{
    const auto found = std::ranges::find(m_planes, id, &Plane::id);
    return found == m_planes.end() ? nullptr : &*found;
}

const DepthLayout::Plane *DepthLayout::planeAt(QPointF point) const
{
    const auto found = std::find_if(m_planes.crbegin(), m_planes.crend(), [&](const Plane &each) {
        return each.label.contains(point) || each.card.containsPoint(point, Qt::OddEvenFill);
    });
    return found == m_planes.crend() ? nullptr : &*found;
}

double DepthLayout::xOf(double speed) const
{
    if (speed < 0)
        return m_infinity + backwardsReach * (1 - 1 / (1 - speed));
    return eyeX + (m_infinity - eyeX) / (1 + depthCurve * speed);
}

double DepthLayout::speedAt(double x) const
{
    constexpr double fastest = 20;
    x = std::clamp(x, xOf(fastest), xOf(-fastest));
    if (x > m_infinity)
        return 1 - 1 / (1 - (x - m_infinity) / backwardsReach);
    return ((m_infinity - eyeX) / (x - eyeX) - 1) / depthCurve;
}

double DepthLayout::coneHeight(double x) const
{
    constexpr double atLens = 0.26;
    return m_stage.height() * std::lerp(atLens, 1.0, std::min(1.0, (x - eyeX) / (m_infinity - eyeX)));
}

// Planes of one speed are fanned out like cards, so that each can be seen and taken.
void DepthLayout::placeCards()
{
    constexpr double widestStep = 6;
    constexpr double widestFan = 32;
    for (auto first = m_planes.begin(); first != m_planes.end();) {
        const auto last = std::find_if(first + 1, m_planes.end(),
                                       [&](const Plane &each) { return each.speed != first->speed; });
        const auto count = double(last - first);
        const double step = std::min(widestStep, widestFan / count);
        double x = xOf(first->speed) + step * (count - 1) / 2;
        for (; first != last; ++first, x -= step) {
            const double height = coneHeight(x);
            const double half = std::min(cardWidth, height * 0.5) / 2;
            const double lean = height * 0.12;
            first->card = QPolygonF({{-half, lean - height / 2},
                                     {half, -height / 2},
                                     {half, height / 2 - lean},
                                     {-half, height / 2}})
                              .translated(x, eye().y());
        }
    }
}

// Neighbours take turns above and below. In a crowd, the selected planes and a sample of the rest get one.
void DepthLayout::placeLabels(const QFontMetrics &font, const QSet<LayerId> &selected)
{
    const qsizetype room = qsizetype(2) * std::max(1, int(m_stage.width() / (font.averageCharWidth() * 12)));
    QList<Plane *> chosen;
    QList<Plane *> others;
    for (Plane &each : m_planes)
        (selected.contains(each.id) ? chosen : others) << &each;
    QList<Plane *> named;
    for (const QList<Plane *> &planes : {chosen, others}) {
        const qsizetype count = std::min(planes.size(), room - named.size());
        for (qsizetype i = 0; i < count; ++i)
            named << planes[i * planes.size() / count];
    }
    std::ranges::sort(named, std::greater());
    std::array<QList<Plane *>, 2> rows;
    for (qsizetype i = 0; i < named.size(); ++i)
        rows[i % 2] << named[i];
    placeRow(rows[0], labelGap / 2, font);
    placeRow(rows[1], m_ruler.top() - labelGap / 2 - labelHeight(font), font);
}

// The row is in order from left to right. Short labels leave their share of it to long ones.
void DepthLayout::placeRow(const QList<Plane *> &row, double top, const QFontMetrics &font) const
{
    constexpr double widest = 200;
    constexpr double padding = 12;
    for (Plane *each : row)
        each->label = {0, top, font.horizontalAdvance(each->name + ' ' + each->speedText()) + padding,
                       labelHeight(font)};
    QList<Plane *> byWidth = row;
    std::ranges::sort(byWidth, {}, [](const Plane *each) { return each->label.width(); });
    double left = m_stage.width() - labelGap * double(row.size() + 1);
    for (qsizetype i = 0; i < byWidth.size(); ++i) {
        QRectF &label = byWidth[i]->label;
        label.setWidth(std::floor(std::min({label.width(), widest, left / double(byWidth.size() - i)})));
        left -= label.width();
    }

    // Labels that touch form a run, which is centred on its planes.
    struct Run
    {
        qsizetype count;
        double width;
        double wishes; // The sum of where each of its labels would have it start.
    };
    const auto startOf = [&](const Run &run) {
        return std::max(labelGap,
                        std::min(std::round(run.wishes / double(run.count)), m_stage.width() - run.width));
    };
    QList<Run> runs;
    for (const Plane *each : row) {
        Run run{1, each->label.width() + labelGap,
                each->card.boundingRect().center().x() - each->label.width() / 2};
        while (!runs.isEmpty() && startOf(runs.last()) + runs.last().width > startOf(run)) {
            const Run before = runs.takeLast();
            run = {before.count + run.count, before.width + run.width,
                   before.wishes + run.wishes - double(run.count) * before.width};
        }
        runs << run;
    }
    Plane *const *next = row.constData();
    for (const Run &run : std::as_const(runs)) {
        double x = startOf(run);
        for (Plane *each : std::span(next, run.count)) {
            each->label.moveLeft(x);
            x += each->label.width() + labelGap;
        }
        next += run.count;
    }
}
