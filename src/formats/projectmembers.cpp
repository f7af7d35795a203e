// Suits the members of a project's classes to the syntax that they are saved in.

#include "formats/paths.h"
#include "formats/project.h"
#include "level/walk.h"

namespace {

void dropRestorableTypes(Property &value, const PropertyTypes &types, const QString &file)
{
    const PropertyType *type = types.of(value);
    for (Property &member : value.members) {
        dropRestorableTypes(member, types, file);
        const Property *model = type ? type->member(member.name) : nullptr;
        if (!model || model->type != member.type || model->customType != member.customType)
            continue;
        member.customType.clear();
        if (member.type == u"file")
            member.value = storedPath(folderOf(file), member.value);
        if (member.type == u"file" || member.type == u"color")
            member.type = "string";
        else if (member.type == u"object" || member.type == u"float") // Written as they are spelled.
            member.type = "int";
    }
}

} // namespace

Level withMembersForSaving(const Level &level, const PropertyTypes &types, const QString &origin,
                           const QString &path)
{
    Level saved = withTypedMembers(level, types, origin);
    const auto suit = [&](Property &value, const QString &file) {
        if (suffixOf(file).contains('j')) // .tmj, .tsj, .tj or .json
            dropRestorableTypes(value, types, file);
    };
    walk(saved, path, {.propertyType = "class", .property = suit});
    return saved;
}
