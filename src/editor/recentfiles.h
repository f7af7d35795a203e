#pragma once

#include <QMenu>

// The levels last opened or saved, kept in the user's settings.
class RecentFiles : public QMenu
{
    Q_OBJECT

public:
    explicit RecentFiles(QWidget *parent);

    void remember(const QString &path);
    static QStringList paths(); // The latest first.
    static QString lastFolder();

signals:
    void chosen(const QString &path);

private:
    void fill();
};
