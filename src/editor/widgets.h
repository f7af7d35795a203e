#pragma once

#include <QColor>

class QAction;
class QDialog;
class QFrame;
class QLabel;
class QScrollArea;
class QToolBar;
class QToolButton;
class QWidget;

// The small pieces that panels and dialogs share.

constexpr QRgb artGround = 0xff59606e; // In any theme, both pale clouds and dark grass show on it.

QLabel *newHeading(const QString &text = {}); // Bold plain text, which never widens its form.
QLabel *newAdvice(const QString &text = {});  // Quiet plain text, which wraps.
QScrollArea *newScrollArea(QWidget *content);
QToolBar *newPanelBar();
QToolBar *newSideBar(const QList<QAction *> &actions); // A column of buttons with their names.
QToolButton &buttonOf(QToolBar &bar, QAction *action);

// Colours the frame as a warning and lays it out as a row. Returns the label for its message.
QLabel *dressAsNotice(QFrame &frame);

void paintAdvice(QWidget &canvas, const QString &text); // In the middle of a view that has nothing to show.
void raiseDockOf(QWidget &panel);
QString plainToolTip(const QString &text); // Which is never read as markup.

// Puts Cancel and a button that accepts at the end of the dialog's layout.
void addDialogButtons(QDialog &dialog, const QString &acceptLabel);
