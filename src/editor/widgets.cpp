#include "editor/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QToolBar>
#include <QToolButton>

QLabel *newHeading(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

QLabel *newAdvice(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QScrollArea *newScrollArea(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus); // It follows the keyboard through its content.
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QToolBar *newPanelBar()
{
    auto *bar = new QToolBar;
    bar->setIconSize({16, 16});
    return bar;
}

QToolBar *newSideBar(const QList<QAction *> &actions)
{
    QToolBar *bar = newPanelBar();
    bar->setOrientation(Qt::Vertical);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions(actions);
    for (int i = 0; i < actions.size(); ++i) {
        buttonOf(*bar, actions[i]).setPopupMode(QToolButton::InstantPopup);
        bar->layout()->itemAt(i)->setAlignment(Qt::AlignLeft);
    }
    return bar;
}

QToolButton &buttonOf(QToolBar &bar, QAction *action)
{
    return *qobject_cast<QToolButton *>(bar.widgetForAction(action));
}

QLabel *dressAsNotice(QFrame &frame)
{
    QPalette warning;
    warning.setColor(QPalette::Window, QColor(255, 166, 0, 70)); // A wash, which suits any theme.
    frame.setPalette(warning);
    frame.setAutoFillBackground(true);
    auto *text = new QLabel;
    text->setTextFormat(Qt::PlainText);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *row = new QHBoxLayout(&frame);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(text, 1);
    return text;
}

void paintAdvice(QWidget &canvas, const QString &text)
{
    QPainter painter(&canvas);
    painter.setPen(canvas.palette().color(QPalette::PlaceholderText));
    painter.drawText(canvas.rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void raiseDockOf(QWidget &panel)
{
    if (QWidget *dock = panel.parentWidget()) {
        dock->show();
        dock->raise();
    }
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<span style='white-space:pre'>" + text.toHtmlEscaped() + "</span>";
}

void addDialogButtons(QDialog &dialog, const QString &acceptLabel)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptLabel);
    dialog.layout()->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
}
