#include "editor/levelform.h"

#include "level/fields.h"
#include "motion/parallax.h"

LevelForm::LevelForm(Document &document) : FieldForm(document)
{
    const NodeSelection<Level> whole{
        .read = [](const Level &level, const auto &visit) { visit(level); },
        .write =
            [this](Level &level, const auto &change) {
                keepingPositions(level, [&] {
                    const QSize oldSize = level.size;
                    change(level);
                    level.tileSize = level.tileSize.expandedTo({1, 1});
                    if (level.size != oldSize && resizeLevel(level, level.size.expandedTo({1, 1})))
                        emit tilesCut();
                });
            },
        .resolved =
            [](const Level &, Level level) {
                level.view = gameView(level);
                return level;
            }};
    NodeSelection<Level> ifFinite = whole;
    ifFinite.read = [](const Level &level, const auto &visit) {
        if (!level.infinite)
            visit(level);
    };
    for (const FieldLine<Level> &line : linesOf(levelFields()))
        addLine(line, qstrcmp(line[0][0]->key, "width") == 0 ? ifFinite : whole);
    addProperties(levelFields(), whole);
}
