#pragma once

#include "editor/fieldtext.h"
#include "level/properties.h"

class QLabel;
class QToolButton;

// What decides which widgets a row has.
struct PropertySlot
{
    PropertyPath path;
    QString type;
    bool isItem = false;                 // Of a list.
    std::optional<PropertyType> choices; // Its enum, stored as this property stores it.

    bool operator==(const PropertySlot &) const = default;
};

// One line of a PropertyEditor: a name, a value and a menu button.
class PropertyRow : public QWidget
{
    Q_OBJECT

public:
    struct Context
    {
        bool isMixed = false;
        bool isOpen = false;
        QString folder;     // Paths are shown from here.
        QString objectName; // Of the object that it refers to.
    };

    PropertyRow(PropertySlot slot, const Suggestions &classNames);

    const PropertySlot &slot() const { return m_slot; }
    void setPath(const PropertyPath &path) { m_slot.path = path; }
    const QList<QWidget *> &tabStops() const { return m_stops; }
    void present(const PropertyUnion &property, const Context &context);
    void focusName();
    void focusMenu();

    static QStringList types();
    static QString typeLabel(const QString &type);

signals:
    void renamed(const QString &name);
    void valueEdited(const QString &value, Gesture gesture); // Spelled as in a file.
    void customTypeEdited(const QString &name);
    void cancelled(Gesture gesture);
    void refused(const QString &reason);
    void toggled();
    void addingWanted(QPoint at); // On the screen.
    void menuWanted(QPoint at);

protected:
    bool eventFilter(QObject *, QEvent *event) override;

private:
    void take(const QVariant &value, Gesture gesture);

    PropertySlot m_slot;
    FieldEditor *m_name;
    FieldEditor *m_value = nullptr; // A class has its custom type here, and a list has none.
    QLabel *m_note = nullptr;
    QToolButton *m_fold = nullptr;
    QToolButton *m_menu;
    QList<QWidget *> m_stops;
};
