#include "editor/propertyeditor.h"

#include "editor/theme.h"
#include "formats/paths.h"
#include "level/capacity.h"
#include "level/layertree.h"

#include <QLabel>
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

void PropertyEditor::refuse(const PropertyPath &path, const QString &reason)
{
    refresh();
    m_reason->setText(reason);
    m_list->insertWidget(int(m_rows.indexOf(rowAt(path))) + 1, m_reason);
    m_reason->show();
}
