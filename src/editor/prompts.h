#pragma once

#include "level/progress.h"

#include <QMap>
#include <QMessageBox>

#include <functional>

// Shows text as it is, never as markup, and returns the button chosen. The first of `buttons` is the default.
QMessageBox::StandardButton ask(QWidget *parent, const QString &headline, const QString &detail,
                                const QList<QMessageBox::StandardButton> &buttons = {QMessageBox::Ok},
                                const QMap<QMessageBox::StandardButton, QString> &labels = {});

// An absolute path that the filter lets through, with the suggestion's extension if none was typed. Empty if
// cancelled.
QString askWhereToSave(QWidget *parent, const QString &title, const QString &filter,
                       const QString &suggestedName);

QString bulleted(const QStringList &lines); // The first dozen, and how many more there are.

// Does the work on another thread, with a progress dialog if it takes long. Returns whether it finished.
// If it throws an Error, says so under the headline `failure`.
bool runTask(QWidget *parent, const QString &label, const QString &failure,
             const std::function<void(Progress &)> &work);
// The same, leaving what to say to the caller.
struct TaskOutcome
{
    bool isDone = false;
    QString cause; // Of its failure. Empty if it was cancelled.
};
TaskOutcome tryTask(QWidget *parent, const QString &label, const std::function<void(Progress &)> &work);
bool isTaskRunning();
