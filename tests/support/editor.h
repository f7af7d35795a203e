#pragma once

#include "editor/layertreeview.h"
#include "editor/mainwindow.h"
#include "scene/sceneview.h"
#include "support/files.h"

#include <QMessageBox>

#include <deque>

// The real window, worked as a user would: by mouse and key events.
class Editor
{
public:
    explicit Editor(const QString &path = {});

    MainWindow window;

    const Level &level() { return window.document().level(); }
    const Layer &layer(const QString &name);
    QStringList layerNames(); // Back to front, groups before what they hold.
    QUndoStack &history() { return window.document().history(); }
    const Camera &camera() { return window.view().camera(); }
    QWidget *scene() { return window.view().viewport(); }
    LayerTreeView &tree() { return *window.findChild<LayerTreeView *>(); }

    void openInstead(const QString &path); // Of the current level, which must have been saved.
    void press(const QKeySequence &keys);
    void choose(const QString &menuText); // Without its ampersand.
    static void drag(QWidget *widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    void wheel(QPoint at, QPoint angle, Qt::KeyboardModifiers modifiers = {}, QPoint pixels = {});
    void drop(const QStringList &paths, QWidget *target = nullptr); // On the scene by default.

    QRect rowOf(const QString &name, int column = LayerModel::Name);
    void clickRow(const QString &name, int column = LayerModel::Name, Qt::KeyboardModifiers modifiers = {});

    // The inspector's widget for a field's key, with its page brought to the front.
    QWidget *field(const QString &key);
    void type(const QString &key, const QString &text);
    void tick(const QString &key);

    // Queue up what to do with the dialogs that the next action opens. One that nobody expects fails the
    // test, and so does one with a control that has no name.
    void whenAsked(const std::function<void(QDialog &)> &answer) { m_answers.push_back(answer); }
    void answer(QMessageBox::StandardButton button);
    void answerWithPath(const QString &path);
    QString lastMessage() const { return m_lastMessage; }
    bool wasAsked() const { return m_answers.empty(); }

    QImage framePicture(); // What the scene shows inside the game's frame.
    QImage renderedPicture();

private:
    void answerDialog();

    std::deque<std::function<void(QDialog &)>> m_answers;
    QString m_lastMessage;
    QTimer m_dialogWatch;
};

// Keeps settings out of the user's own, and makes the program look as it does when it is run.
void prepareApplication();

// A small level with its art in the folder: layers sky, hills, ground and things.
QString writeSmallLevel(const Scratch &folder, const QString &name = "level.tmx");
