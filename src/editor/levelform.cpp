#include "editor/levelform.h"

#include "level/fields.h"
#include "motion/parallax.h"

LevelForm::LevelForm(Document &document) : FieldForm(document)
{
    const Fields<Level> fields = levelFields();
    for (auto row = fields.begin(); row != fields.end(); ++row) {
        const Field<Level> &field = *row;
        if (!field.label && !field.has(FieldInfo::SameLine))
            continue;
        const bool isSize = qstrcmp(field.key, "width") == 0 || qstrcmp(field.key, "height") == 0;
        const auto read = [&field, &document, isSize]() -> std::optional<FieldEditor::Shown> {
            if (isSize && document.level().infinite)
                return {};
            Level resolved = document.level();
            resolved.view = gameView(resolved);
            return FieldEditor::Shown{field.get(document.level()), false, field.get(resolved).toDouble()};
        };
        addField(field, row + 1 != fields.end() && row[1].has(FieldInfo::SameLine),
                 {read, [this, &field](Level &level, const QVariant &value) { write(level, field, value); }});
    }
}

void LevelForm::write(Level &level, const Field<Level> &field, const QVariant &value)
{
    keepingPositions(level, [&] {
        const QSize oldSize = level.size;
        field.set(level, value);
        if (level.size != oldSize && resizeLevel(level, level.size.expandedTo({1, 1})))
            emit tilesCut();
    });
}
