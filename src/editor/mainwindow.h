#pragma once

#include "document/filewatcher.h"
#include "document/recovery.h"
#include "formats/levelfile.h"

#include <QMainWindow>

class FileActions;
class Inspector;
class LayerPanel;
class LevelTabs;
class MissingBar;
class Panels;
class ProjectPanel;
class ScenePane;
class SceneView;
class StartPage;
class ToolStatus;
class ViewActions;
class Workbench;

namespace Ui {
class MainWindow;
}

// Puts the editor's parts together around one document.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    bool open(const QString &path); // A level or a project.

    // Opens that, or else what was open last time, or else shows the start page. Then offers what a crash has
    // left.
    void begin(const QString &path, const LevelLoader &load = loadLevel);

    Document &document() { return m_document; }
    SceneView &view() { return *m_view; }
    Workbench &workbench() { return *m_workbench; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    // In mainwindowparts.cpp.
    void addLayers(const Ui::MainWindow &ui);
    void addTools(const Ui::MainWindow &ui);
    void addPlay(const Ui::MainWindow &ui);
    void addViewCommands(const Ui::MainWindow &ui, ScenePane &pane);
    void addFiles(const Ui::MainWindow &ui, MissingBar &missing);
    void addPanels(const Ui::MainWindow &ui);
    void addWindowCommands(const Ui::MainWindow &ui);

    void reportEvents();

    void setOnStartPage(bool isOn);
    void chooseBackdrops();
    void addBackdropsFrom(const QStringList &paths);
    void notify(const QString &message);
    void updateTitle();
    bool isScreenSmall() const; // For the window at its present size.
    bool isBusy() const;
    void remember();

    Document m_document;
    FileWatcher m_watcher;
    Recovery m_recovery;
    SceneView *m_view = nullptr;
    std::unique_ptr<Workbench> m_workbench;
    FileActions *m_files = nullptr;

    ProjectPanel *m_project = nullptr;
    LevelTabs *m_tabs = nullptr;
    LayerPanel *m_layers = nullptr;
    Inspector *m_inspector = nullptr;
    ViewActions *m_viewActions = nullptr;
    ToolStatus *m_toolStatus = nullptr;
    Panels *m_panels = nullptr;
    QWidget *m_editing = nullptr;     // The scene with its tabs and notices.
    StartPage *m_startPage = nullptr; // Until it is first shown.
    bool m_isOnStartPage = false;
};
