#include "support/access.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>

namespace {

bool hasSpokenName(QWidget &widget)
{
    if (!qobject_cast<QComboBox *>(&widget)) // Whose name Qt takes from its value.
        return !QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
    const QList<QLabel *> labels = widget.window()->findChildren<QLabel *>();
    return !widget.accessibleName().isEmpty() || std::ranges::count(labels, &widget, &QLabel::buddy) > 0;
}

} // namespace

QString unnamedControls(const QWidget &window)
{
    QStringList unnamed;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        const bool isControl = (widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy())
                               || qobject_cast<QAbstractButton *>(widget);
        if (isControl && widget->isVisible() && !hasSpokenName(*widget))
            unnamed << QString("%1 %2 in %3")
                           .arg(widget->metaObject()->className(), widget->objectName(),
                                widget->parent()->metaObject()->className());
    }
    return unnamed.join("; ");
}
