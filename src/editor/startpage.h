#pragma once

#include <QWidget>

class Document;
class FileActions;
class ProjectList;
class QLayout;

// Where to begin: a new level, a sample, or a level from before.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    StartPage(Document &document, FileActions &files);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *newBanner();
    QLayout *newPresetRow();
    QLayout *newSampleRow();
    QLayout *newRecentColumn();

    FileActions &m_files;
    ProjectList *m_recent;
};
