// What a playtest does differently in endless terrain: crashes, scores and a fresh start for each run.

#include "level/terrainheight.h"
#include "motion/playtest.h"

Level Playtest::forThisRun(const Level &level) const
{
    return m_seed ? reseeded(level, *m_seed, m_run) : level;
}

void Playtest::endRun(const PlayInput &input)
{
    if (!m_world.isEndless())
        return;
    m_lastScore = std::exchange(m_score, {});
    m_bestScore = std::max(m_bestScore, *m_lastScore,
                           [](const Score &a, const Score &b) { return a.distance < b.distance; });
    m_collected.clear();
    m_scatteredCoins.clear();
    m_idlePointer = input.pointer; // Or it would lead the flyer into the same wall again.
    ++m_run;
    if (m_seed) {
        m_world.setLevel(forThisRun(m_given));
        readHero();
    }
}

bool Playtest::crashes(const QRectF &box) const
{
    if (m_hero->settings.body != Body::Flyer || !m_world.isEndless())
        return false;
    const QRectF touched = grown(box, 0.05); // The wall has stopped it just short.
    return std::ranges::any_of(m_world.near(touched), [&](const Piece &piece) {
        return piece.isTerrain && piece.role == Role::Solid && overlaps(piece, touched);
    });
}

// A new seed may put a wall where the flyer starts.
void Playtest::placeInTheOpen(QRectF &box) const
{
    if (!crashes(grown(box, box.height() / 4)))
        return;
    const std::optional<double> ceiling = m_world.surfaceAt(Side::Ceiling, box.center().x());
    const std::optional<double> floor = m_world.surfaceAt(Side::Floor, box.center().x());
    const double room = box.width() + 2 * box.height();
    const double y = ceiling && floor ? (*ceiling + *floor) / 2
                     : floor          ? *floor - room
                                      : ceiling.value_or(0) + room;
    box.moveCenter({box.center().x(), y});
}

// Scattered coins never end, so those far behind are forgotten.
void Playtest::collect(const Piece &coin)
{
    ++m_score.coins;
    m_collected << coin.origin;
    if (!coin.origin.slot)
        return;
    const double x = coin.bounds.left();
    m_scatteredCoins.emplace_back(coin.origin, x);
    constexpr double viewsRemembered = 8;
    for (; std::abs(m_scatteredCoins.front().second - x) > viewsRemembered * m_director.view().width();
         m_scatteredCoins.pop_front())
        m_collected.remove(m_scatteredCoins.front().first);
}
