#pragma once

#include "editor/projectwatcher.h"

#include <QWidget>

class ProjectList;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QScrollArea;

// The project's levels, with the commands on projects.
class ProjectPanel : public QWidget
{
    Q_OBJECT

public:
    ProjectPanel(Document &document, QMenu &fileMenu);

    static bool isProjectFile(const QString &path);
    bool open(const QString &path); // Says why if it cannot.
    void reveal();                  // Brings its dock to the front.

signals:
    void levelChosen(const QString &path);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void addCommands(QMenu &fileMenu);
    void layOut();
    void create();
    void chooseAndOpen();
    void addFolder();
    void listFolders();
    bool load(const QString &path, const QString &failure, const std::function<void()> &prepare);
    QString askForFolder(const QString &title);
    void present();
    QString hint() const;

    Document &m_document;
    ProjectWatcher m_watcher;
    QMenu *m_menu;
    QMenu *m_removal = nullptr;
    QList<QAction *> m_needProject;
    QWidget *m_bar;
    QLineEdit *m_filter;
    QLabel *m_warning;
    ProjectList *m_list;
    QScrollArea *m_empty;
    QLabel *m_hint;
    QPushButton *m_new;
    QPushButton *m_open;
    QPushButton *m_add;
};
