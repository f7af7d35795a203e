// What the property editor does to the level, and the menus that offer it.

#include "editor/fieldtext.h"
#include "editor/propertyeditor.h"
#include "editor/theme.h"
#include "level/capacity.h"

#include <QMenu>

namespace {

QMenu *passingMenu(QWidget *parent)
{
    auto *menu = new QMenu(parent);
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    return menu;
}

} // namespace

void PropertyEditor::offerAdding(const PropertyPath &owner, QPoint at)
{
    QMenu *menu = passingMenu(this);
    offerTypes(*menu, nullptr, [=, this](const Property &blank) { add(owner, blank); });
    menu->popup(at);
}

void PropertyEditor::offerTypes(QMenu &menu, const Property *present,
                                const std::function<void(const Property &)> &choose)
{
    const QString presentCustom = present && types().of(*present) ? present->customType : QString();
    const auto offer = [&](const QString &label, const Property &blank) {
        const bool isPresent = present && blank.type == present->type && blank.customType == presentCustom;
        QAction *action = menu.addAction(label);
        action->setCheckable(present);
        action->setChecked(isPresent);
        if (!isPresent)
            connect(action, &QAction::triggered, this, [=] { choose(blank); });
    };
    for (const QString &type : PropertyRow::types())
        offer(PropertyRow::typeLabel(type), newProperty({}, type));
    menu.addSeparator();
    for (const Property &blank : types().blanks())
        offer(menuText(blank.customType), blank);
}

void PropertyEditor::offerChanges(const PropertySlot &slot, QPoint at)
{
    const PropertyPath path = slot.path;
    const PropertyUnion &property = *m_union.find(path);
    QMenu *menu = passingMenu(this);
    if (!property.hasDefault) {
        offerTypes(*menu->addMenu(tr("&Type")), &property.first, [=, this](const Property &blank) {
            change(tr("Change Property Type"), path,
                   [&](Properties &siblings, qsizetype index) { convert(siblings[index], blank, types()); });
            if (PropertyRow *row = rowAt(path))
                row->focusMenu();
        });
    }
    if (slot.isItem) {
        const int place = path.last().repeat;
        menu->addAction(icon("raise"), tr("Move &Up"), this, [=, this] { move(path, -1); })
            ->setEnabled(place > 0);
        menu->addAction(icon("lower"), tr("Move &Down"), this, [=, this] { move(path, 1); })
            ->setEnabled(place + 1 < std::ssize(m_union.find(path.first(path.size() - 1))->members));
    } else if (property.isOwn && !property.hasDefault) {
        menu->addAction(tr("Re&name"), rowAt(path), &PropertyRow::focusName);
    }
    const bool inherits = property.isInherited && path.size() == 1;
    const QString removal = property.hasDefault ? tr("&Reset to Default")
                            : inherits          ? tr("&Reset to Inherited")
                                                : tr("&Remove");
    menu->addAction(icon("delete"), removal, this, [=, this] { remove(path); })
        ->setEnabled(property.isOwn || !(inherits || property.hasDefault));
    menu->popup(at);
}

// A value that was stated only for this member's sake goes with it.
void PropertyEditor::remove(const PropertyPath &path)
{
    edit(
        tr("Remove Property"),
        [&](Properties &own, const Properties &inherited) {
            changeProperty(own, inherited, path,
                           [](Properties &siblings, qsizetype index) { siblings.removeAt(index); });
            for (qsizetype depth = path.size() - 1; depth > 0; --depth) {
                const PropertyUnion *owner = m_union.find(path.first(depth - 1));
                const PropertyType *type = owner ? types().of(owner->first) : nullptr;
                const Properties fallbacks = depth == 1 ? inherited : type ? type->members : Properties();
                changeProperty(own, {}, path.first(depth), [&](Properties &siblings, qsizetype index) {
                    if (fallbacks.contains(siblings[index]))
                        siblings.removeAt(index);
                });
            }
        },
        0);
}

void PropertyEditor::add(const PropertyPath &owner, const Property &blank)
{
    const PropertyUnion *holder = m_union.find(owner);
    if (!holder)
        return;
    if (owner.size() > capacity::nesting) {
        refuse(owner, tr("Properties cannot be nested more than %1 deep.").arg(capacity::nesting));
        return;
    }
    const QString ownerType = holder->first.type;
    PropertyKey key{{}, int(holder->members.size())};
    for (int number = 1; ownerType != u"list" && (key.name.isEmpty() || holder->find({key})); ++number)
        key = {(owner.isEmpty() ? tr("property%1") : tr("member%1")).arg(number)};
    Property added = blank;
    added.name = key.name;
    m_added = {owner + PropertyPath{key}, Document::newGesture()};
    setOpen(owner, true);
    edit(
        tr("Add Property"),
        [&](Properties &own, const Properties &inherited) {
            if (owner.isEmpty()) {
                own << added;
                return;
            }
            supplyProperty(own, inherited, owner, m_union);
            changeProperty(own, {}, owner, [&](Properties &siblings, qsizetype index) {
                if (siblings[index].type == ownerType)
                    siblings[index].members << added;
            });
        },
        m_added.second);
    if (PropertyRow *row = rowAt(m_added.first))
        row->focusName();
}

void PropertyEditor::rename(const PropertyPath &path, const QString &typed)
{
    const QString name = typed.trimmed();
    PropertyPath renamed = path;
    renamed.last() = {name};
    if (name == path.last().name)
        refresh();
    else if (name.isEmpty())
        refuse(path, tr("A property needs a name."));
    else if (m_union.find(renamed))
        refuse(path, tr("There is a property named “%1” already.").arg(name));
    else if (path.size() == 1 && m_reserved.contains(name))
        refuse(path, tr("Diorama keeps a setting of its own under “%1”.").arg(name));
    else {
        // Its row stays, as the keyboard may be on its way to the value.
        PropertyRow *row = rowAt(path);
        row->setPath(renamed);
        edit(
            tr("Rename Property"),
            [&](Properties &own, const Properties &inherited) {
                changeProperty(own, path.size() > 1 ? inherited : Properties(), path,
                               [&](Properties &siblings, qsizetype index) { siblings[index].name = name; });
            },
            m_added.first == path ? std::exchange(m_added, {}).second : 0);
    }
}

void PropertyEditor::move(PropertyPath path, int by)
{
    change(tr("Move Item"), path, [&](Properties &siblings, qsizetype index) {
        siblings.move(index, std::clamp<qsizetype>(index + by, 0, siblings.size() - 1));
    });
    path.last().repeat += by;
    if (PropertyRow *row = rowAt(path))
        row->focusMenu();
}

void PropertyEditor::change(const QString &label, const PropertyPath &path, const PropertyChange &apply)
{
    edit(
        label,
        [&](Properties &own, const Properties &inherited) { changeProperty(own, inherited, path, apply); },
        0);
}

// Nodes that lack the property get it.
void PropertyEditor::changeOnAll(const PropertyPath &path, const std::function<void(Property &)> &apply,
                                 Gesture gesture)
{
    edit(
        tr("Change Property"),
        [&](Properties &own, const Properties &inherited) {
            supplyProperty(own, inherited, path, m_union);
            changeProperty(own, {}, path,
                           [&](Properties &siblings, qsizetype index) { apply(siblings[index]); });
        },
        gesture);
}

void PropertyEditor::edit(const QString &label,
                          const std::function<void(Properties &, const Properties &)> &apply, Gesture gesture)
{
    m_document.edit(
        label,
        [&](Level &level) {
            m_nodes.write(level, [&](Node &node, const Node &inherited) {
                apply(node.properties, inherited.properties);
            });
        },
        gesture);
    refresh(); // Also when nothing has changed.
}
