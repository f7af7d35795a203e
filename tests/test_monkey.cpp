// Random actions through the real window. DIORAMA_ACTIONS and DIORAMA_SEED make a longer or another run,
// which is worth most under the sanitizers.

#include "document/samples.h"
#include "editor/prompts.h"
#include "support/editor.h"
#include "support/threadedges.h"

#include <QAbstractSpinBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QRandomGenerator>
#include <QTest>

namespace {

class Monkey
{
public:
    explicit Monkey(quint32 seed) : m_random(seed)
    {
        qputenv("HOME", QFile::encodeName(m_folder.path())); // Where file dialogs start.
        QDir::setCurrent(m_folder.path());
        m_window.show();
        m_window.open(writeSmallLevel(m_folder));
        QObject::connect(&m_popupWatch, &QTimer::timeout, [this] { leavePopup(); });
        m_popupWatch.start(2);
    }

    Document &document() { return m_window.document(); }
    QString scratchPath() { return m_folder.path("check.tmx"); }

    void act()
    {
        const int kind = m_random.bounded(100);
        if (kind < 30)
            useCommand();
        else if (kind < 65)
            useMouse(*m_window.view().viewport());
        else if (kind < 90)
            useWidget(m_window);
        else if (kind < 99)
            QTest::keyClick(&m_window.view(), anyOf(keys));
        else
            touchFile();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    static constexpr std::array keys{Qt::Key_Escape, Qt::Key_Return,   Qt::Key_Delete, Qt::Key_Space,
                                     Qt::Key_Left,   Qt::Key_Right,    Qt::Key_Up,     Qt::Key_Down,
                                     Qt::Key_Tab,    Qt::Key_Backspace};

    template<typename List>
    typename List::value_type anyOf(const List &list)
    {
        return list[m_random.bounded(int(list.size()))];
    }

    static void collectCommands(const QList<QAction *> &actions, QList<QAction *> &commands)
    {
        for (QAction *action : actions) {
            if (action->menu())
                emit action->menu()->aboutToShow();
            if (action->menu() && action->isEnabled())
                collectCommands(action->menu()->actions(), commands);
            else if (action->isEnabled() && !action->isSeparator() && action->text() != "&Quit")
                commands << action;
        }
    }

    void useCommand()
    {
        constexpr int mostLevels = 4;
        QList<QAction *> commands;
        collectCommands(m_window.menuBar()->actions(), commands);
        if (document().levels().size() > mostLevels)
            commands.removeIf([](const QAction *action) { return action->text() != "&Close"; });
        anyOf(commands)->trigger();
    }

    // Now and then something else happens in the middle of the drag.
    void useMouse(QWidget &target)
    {
        const QPointer<QWidget> widget(&target);
        const auto anyPoint = [&] {
            return QPoint(m_random.bounded(widget->width()), m_random.bounded(widget->height()));
        };
        const auto button = anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::LeftButton,
                                             Qt::RightButton, Qt::MiddleButton});
        const auto modifier = anyOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier,
                                               Qt::ShiftModifier, Qt::ControlModifier});
        const auto send = [&](QEvent::Type type, QPoint point) {
            QMouseEvent event(type, point, widget->mapToGlobal(point),
                              type == QEvent::MouseMove ? Qt::NoButton : button,
                              type == QEvent::MouseButtonRelease ? Qt::NoButton : button, modifier);
            QCoreApplication::sendEvent(widget, &event);
        };
        QPoint point = anyPoint();
        send(m_random.bounded(10) == 0 ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress, point);
        for (int moves = m_random.bounded(3); moves > 0 && widget; --moves) {
            send(QEvent::MouseMove, point = anyPoint());
            if (m_random.bounded(25) == 0 && !QApplication::activeModalWidget())
                useCommand();
        }
        if (widget)
            send(QEvent::MouseButtonRelease, point);
    }

    void useWidget(QWidget &parent)
    {
        QList<QWidget *> widgets = parent.findChildren<QWidget *>();
        widgets.removeIf([](const QWidget *each) {
            const bool isFurniture = each->inherits("QMenuBar") || each->inherits("QDockWidget")
                                     || each->inherits("QMainWindowTabBar")
                                     || each->inherits("QDockWidgetTitleButton") || each->inherits("QLabel");
            return !each->isVisible() || !each->isEnabled() || each->size().isEmpty() || isFurniture;
        });
        if (const QList<QDockWidget *> docks = parent.findChildren<QDockWidget *>();
            !docks.isEmpty() && m_random.bounded(8) == 0) {
            QDockWidget *dock = anyOf(docks);
            dock->show();
            dock->raise();
        }
        QWidget *widget = widgets.isEmpty() ? &parent : anyOf(widgets);
        if (!qobject_cast<QLineEdit *>(widget)) {
            useMouse(*widget);
            return;
        }
        const QPointer<QWidget> field =
            qobject_cast<QAbstractSpinBox *>(widget->parent()) ? widget->parentWidget() : widget;
        field->setFocus();
        QTest::keySequence(field, QKeySequence::SelectAll);
        QTest::keyClicks(field, anyOf(QStringList{"0", "1", "2", "-3", "0.5", "17", "64", "300", "hero",
                                                  "coin", "camera", "<b>&"}));
        if (field)
            QTest::keyClick(field, Qt::Key_Return);
    }

    // As a paint program would.
    void touchFile()
    {
        QImage picture(16 * m_random.bounded(1, 9), 16 * m_random.bounded(1, 4), QImage::Format_ARGB32);
        picture.fill(m_random.generate());
        m_folder.write("art/tiles.png", picture);
    }

    void leavePopup()
    {
        const QPointer<QWidget> popup = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                          : QApplication::activeModalWidget();
        if (!popup || popup->inherits("QProgressDialog") || popup->property("isVisited").toBool())
            return;
        popup->setProperty("isVisited", true);
        QTimer::singleShot(0, popup, [this, popup] { // What it does may open another.
            if (auto *files = qobject_cast<QFileDialog *>(popup)) {
                const QStringList names{"level.tmx", "other.tmj",          "art/tiles.png", "set.tsx",
                                        "thing.tx",  "game.tiled-project", "art",           "out"};
                auto *name = files->findChild<QLineEdit *>("fileNameEdit");
                QDir(m_folder.path()).mkpath("out");
                name->setText(m_folder.path(anyOf(names)));
                QTest::keyClick(name, Qt::Key_Return);
            } else if (!popup->inherits("QColorDialog")) {
                for (int i = m_random.bounded(6); i > 0 && popup && popup->isVisible(); --i)
                    useWidget(*popup);
                if (popup && popup->isVisible() && m_random.bounded(2))
                    QTest::keyClick(popup, Qt::Key_Return);
            }
            if (popup) {
                popup->setProperty("isVisited", false);
                popup->close();
            }
        });
    }

    Scratch m_folder;
    QRandomGenerator m_random;
    MainWindow m_window;
    QTimer m_popupWatch;
};

} // namespace

class TestMonkey : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void whateverIsDoneTheLevelCanBeSavedAndOpened()
    {
        const int actions = qEnvironmentVariable("DIORAMA_ACTIONS", "600").toInt();
        Monkey monkey(qEnvironmentVariable("DIORAMA_SEED", "1").toUInt());
        int edits = 0;
        QObject::connect(&monkey.document(), &Document::changed, this, [&] { ++edits; });
        for (int i = 1; i <= actions; ++i) {
            monkey.act();
            if (i % 200 != 0)
                continue;
            const Level level = monkey.document().level();
            save(level, monkey.scratchPath());
            const QList<FlatLayer> layers = flatten(level);
            const Level reopened = load(monkey.scratchPath());
            QVERIFY(std::ranges::equal(layers, flatten(reopened), [](const FlatLayer &a, const FlatLayer &b) {
                return a.layer->name == b.layer->name && a.layer->cells == b.layer->cells
                       && a.speed == b.speed && a.layer->objects.size() == b.layer->objects.size();
            }));
        }
        monkey.document().disconnect(this);
        QVERIFY(edits > actions / 20);
    }
};

QTEST_MAIN(TestMonkey)
#include "test_monkey.moc"
