#pragma once

#include "editor/menucommand.h"

#include <QTreeWidget>

class QLineEdit;

// Commands with their menus and shortcuts, narrowed down by what is typed in a search box. The keys that
// move through a list and Enter work from the box.
class CommandList : public QTreeWidget
{
    Q_OBJECT

public:
    enum Column { Name, Place, Keys };
    enum class Purpose { Running, Binding }; // Dims the disabled commands, or marks the changed shortcuts.

    // Among equally good matches, the commands keep their order.
    CommandList(QList<MenuCommand> commands, QLineEdit &search, Purpose purpose);

    const MenuCommand *current() const;
    void showStates();
    QSize sizeHint() const override { return m_wholeSize; }

signals:
    void chosen();

protected:
    bool eventFilter(QObject *, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void showMatches(const QString &query);
    const MenuCommand &commandOf(const QTreeWidgetItem &item) const;

    QList<MenuCommand> m_commands;
    Purpose m_purpose;
    QSize m_wholeSize; // Wide enough for the commands in any language.
};
