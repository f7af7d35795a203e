#include "editor/focusring.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QTabBar>

namespace {

// It is masked down to its line, so that the view under it is painted as fast as before.
class FocusRing : public QWidget
{
public:
    explicit FocusRing(QWidget &view) : QWidget(&view)
    {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setBackgroundRole(QPalette::Highlight);
        setAutoFillBackground(true);
        view.installEventFilter(this);
        fit();
        show();
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Resize) {
            fit();
        } else if (event->type() == QEvent::FocusOut) {
            hide();
            deleteLater();
        }
        return false;
    }

private:
    void fit()
    {
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - rect().adjusted(2, 2, -2, -2));
    }
};

template<typename... Kinds>
bool isAnyOf(const QWidget *widget)
{
    return (qobject_cast<const Kinds *>(widget) || ...);
}

} // namespace

void outlineFocusedViews()
{
    QObject::connect(qApp, &QApplication::focusChanged, qApp, [](const QWidget *, QWidget *now) {
        if (now && !now->isWindow() && now->window()->testAttribute(Qt::WA_KeyboardFocusChange)
            && QApplication::mouseButtons() == Qt::NoButton
            && !isAnyOf<QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit, QMenuBar,
                        QTabBar>(now))
            new FocusRing(*now);
    });
}
