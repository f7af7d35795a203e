#include "editor/propertyeditor.h"

#include "editor/theme.h"
#include "formats/paths.h"
#include "level/capacity.h"
#include "level/layertree.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace {

// For the keys that it is given.
void fillInObjectNames(const Level &level, QHash<int, QString> &names)
{
    if (names.isEmpty())
        return;
    forEachLayer(level.layers, [&](const Layer &layer) {
        for (const Object &object : layer.objects) {
            if (const auto name = names.find(object.id); name != names.end()) {
                *name = !object.name.isEmpty()        ? object.name
                        : !object.className.isEmpty() ? object.className
                                                      : PropertyEditor::tr("unnamed");
            }
        }
    });
}

QMenu *passingMenu(QWidget *parent)
{
    auto *menu = new QMenu(parent);
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    return menu;
}

} // namespace

PropertyEditor::PropertyEditor(Document &document, AnyNodes nodes, QStringList reserved)
    : m_document(document), m_nodes(std::move(nodes)), m_reserved(std::move(reserved)),
      m_list(new QVBoxLayout(this)), m_reason(new QLabel), m_more(new QPushButton(tr("Show More"))),
      m_add(new QPushButton(icon("add"), tr("Add Property")))
{
    m_list->setContentsMargins({});
    m_list->setSpacing(3);
    m_reason->setObjectName("propertyRefusal");
    m_reason->setTextFormat(Qt::PlainText);
    m_reason->setWordWrap(true);
    m_reason->setForegroundRole(QPalette::Link);
    m_add->setObjectName("addProperty");
    m_add->setAutoDefault(false);
    m_more->setAutoDefault(false);
    m_list->addWidget(m_more);
    m_list->addWidget(m_add);
    m_list->addWidget(m_reason);
    connect(m_add, &QPushButton::clicked, this,
            [this] { offerAdding({}, m_add->mapToGlobal(m_add->rect().bottomLeft())); });
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_rowLimit *= 2;
        refresh();
    });
    connect(&document, &Document::opened, this, [this] {
        m_folds.clear();
        m_rowLimit = rowsAtOnce;
    });
}

void PropertyEditor::refresh()
{
    m_union = {};
    m_nodes.read(m_document.level(), [&](const Node &node, const Node &inherited) {
        m_union.addNode(node.properties, inherited.properties);
    });
    QList<Entry> entries;
    listMembers(m_union, {}, entries);
    m_more->setVisible(entries.size() > m_rowLimit);
    entries = entries.mid(0, m_rowLimit);
    m_add->setEnabled(m_union.holders > 0);
    m_reason->hide();
    m_list->removeWidget(m_reason);
    placeRows(entries);

    QHash<int, QString> objectNames;
    for (const Entry &entry : std::as_const(entries)) {
        if (const int id = entry.property->first.value.toInt(); id != 0 && entry.slot.type == u"object")
            objectNames.insert(id, tr("no such object"));
    }
    fillInObjectNames(m_document.level(), objectNames);
    const QString folder = m_document.path().isEmpty() ? QString() : folderOf(m_document.path());
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const PropertyUnion &property = *entries[i].property;
        m_rows[i]->present(property, {property.differs || property.holders < m_union.holders,
                                      isOpen(entries[i].slot.path, property), folder,
                                      objectNames.value(property.first.value.toInt(), tr("none"))});
    }
}

// A class's defaults are filled in only for rows that are listed, since classes may contain each other.
void PropertyEditor::listMembers(PropertyUnion &owner, const PropertyPath &path, QList<Entry> &entries) const
{
    for (PropertyUnion &member : owner.members) {
        if (entries.size() > m_rowLimit)
            return;
        if (member.holders == 0)
            continue;
        const PropertyPath own = path + PropertyPath{member.key};
        PropertySlot slot{own, member.first.type, owner.first.type == u"list", {}};
        const PropertyType *type = types().of(member.first);
        if (type && !type->isClass) {
            slot.choices = *type;
            slot.choices->isNumber = slot.type == u"int";
        } else if (type && own.size() < capacity::nesting) {
            member.addDefaults(type->members);
        }
        entries.append({slot, &member});
        if (isOpen(own, member))
            listMembers(member, own, entries);
    }
}

bool PropertyEditor::isOpen(const PropertyPath &path, const PropertyUnion &property) const
{
    const auto chosen = std::ranges::find_if(m_folds, [&](const auto &fold) { return fold.first == path; });
    return chosen != m_folds.end()
               ? chosen->second
               : property.members.size() <= 12 && (property.isOwn || !property.hasDefault);
}

// Rows that are still wanted stay, and so does the keyboard's place among them.
void PropertyEditor::placeRows(const QList<Entry> &entries)
{
    if (std::ranges::equal(entries, m_rows, {}, &Entry::slot, &PropertyRow::slot))
        return;
    QList<PropertyRow *> old = std::exchange(m_rows, {});
    for (const Entry &entry : entries) {
        const auto same = std::ranges::find(old, entry.slot, &PropertyRow::slot);
        PropertyRow *row = same != old.end() ? old.takeAt(same - old.begin()) : newRow(entry.slot);
        m_list->removeWidget(row);
        m_list->insertWidget(int(m_rows.size()), row);
        row->show();
        m_rows << row;
    }
    for (PropertyRow *row : std::as_const(old)) {
        row->disconnect(this);
        m_list->removeWidget(row);
        row->hide();
        row->deleteLater(); // It may be the one that is signalling.
    }
    QList<QWidget *> stops;
    for (const PropertyRow *row : std::as_const(m_rows))
        stops << row->tabStops();
    // Qt can only put a widget after another, so the buttons hold the place and then go last.
    QWidget *last = m_add;
    for (QWidget *stop : stops << m_more << m_add)
        setTabOrder(std::exchange(last, stop), stop);
}

PropertyRow *PropertyEditor::newRow(const PropertySlot &slot)
{
    auto *row = new PropertyRow(slot, [this] { return types().classNames("property"); });
    const auto path = [row] { return row->slot().path; };
    connect(row, &PropertyRow::renamed, this, [=, this](const QString &name) { rename(path(), name); });
    connect(row, &PropertyRow::valueEdited, this, [=, this](const QString &value, Gesture gesture) {
        changeOnAll(
            path(),
            [&](Property &property) {
                changeType(property, slot.type);
                if (slot.choices)
                    property.customType = slot.choices->name;
                setValue(property, value);
            },
            gesture);
    });
    connect(row, &PropertyRow::customTypeEdited, this, [=, this](const QString &name) {
        changeOnAll(path(), [&](Property &property) {
            property.customType = property.type == slot.type ? name : property.customType;
        });
    });
    connect(row, &PropertyRow::cancelled, &m_document, &Document::cancel);
    connect(row, &PropertyRow::refused, this, [=, this](const QString &reason) { refuse(path(), reason); });
    connect(row, &PropertyRow::toggled, this, [=, this] {
        setOpen(path(), !isOpen(path(), *m_union.find(path())));
        refresh();
    });
    connect(row, &PropertyRow::addingWanted, this, [=, this](QPoint at) { offerAdding(path(), at); });
    connect(row, &PropertyRow::menuWanted, this, [=, this](QPoint at) { offerChanges(row->slot(), at); });
    return row;
}

void PropertyEditor::setOpen(const PropertyPath &path, bool open)
{
    m_folds.removeIf([&](const auto &fold) { return fold.first == path; });
    m_folds.append({path, open});
}

PropertyRow *PropertyEditor::rowAt(const PropertyPath &path) const
{
    const auto row =
        std::ranges::find_if(m_rows, [&](const PropertyRow *each) { return each->slot().path == path; });
    return row != m_rows.end() ? *row : nullptr;
}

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

void PropertyEditor::refuse(const PropertyPath &path, const QString &reason)
{
    refresh();
    m_reason->setText(reason);
    m_list->insertWidget(int(m_rows.indexOf(rowAt(path))) + 1, m_reason);
    m_reason->show();
}
