#pragma once

#include "editor/nodeselection.h"
#include "editor/propertyrow.h"

class QMenu;
class QPushButton;
class QVBoxLayout;

// The custom properties of some nodes, a row each, with members and items under their owners.
class PropertyEditor : public QWidget
{
    Q_OBJECT

public:
    // No property may be given one of the `reserved` names.
    PropertyEditor(Document &document, AnyNodes nodes, QStringList reserved);

    void refresh();

private:
    struct Entry
    {
        PropertySlot slot;
        const PropertyUnion *property = nullptr;
    };

    void listMembers(PropertyUnion &owner, const PropertyPath &path, QList<Entry> &entries) const;
    bool isOpen(const PropertyPath &path, const PropertyUnion &property) const;
    void setOpen(const PropertyPath &path, bool open);
    void placeRows(const QList<Entry> &entries);
    PropertyRow *newRow(const PropertySlot &slot);
    PropertyRow *rowAt(const PropertyPath &path) const;

    void offerAdding(const PropertyPath &owner, QPoint at);
    void offerChanges(const PropertySlot &slot, QPoint at);
    void offerTypes(QMenu &menu, const Property *present,
                    const std::function<void(const Property &blank)> &choose);
    void add(const PropertyPath &owner, const Property &blank);
    void remove(const PropertyPath &path);
    void rename(const PropertyPath &path, const QString &typed);
    void move(PropertyPath path, int by);
    void change(const QString &label, const PropertyPath &path, const PropertyChange &apply);
    void changeOnAll(const PropertyPath &path, const std::function<void(Property &)> &apply,
                     Gesture gesture = 0);
    void edit(const QString &label, const std::function<void(Properties &, const Properties &)> &apply,
              Gesture gesture);
    void refuse(const PropertyPath &path, const QString &reason);

    const PropertyTypes &types() const { return m_document.project().types; }

    static constexpr int rowsAtOnce = 100;

    Document &m_document;
    AnyNodes m_nodes;
    QStringList m_reserved;
    PropertyUnion m_union;
    QList<std::pair<PropertyPath, bool>> m_folds; // Whether they are open, where the user has chosen.
    int m_rowLimit = rowsAtOnce;
    std::pair<PropertyPath, Gesture> m_added; // Naming it is part of the step that added it.
    QList<PropertyRow *> m_rows;
    QVBoxLayout *m_list;
    QLabel *m_reason;
    QPushButton *m_more;
    QPushButton *m_add;
};
