#include "editor/prompts.h"

#include "editor/recentfiles.h"
#include "formats/paths.h"
#include "level/error.h"
#include "level/parallel.h"

#include <QEventLoop>
#include <QFileDialog>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>
#include <QtConcurrentRun>

namespace {

int runningTasks = 0;

// Until the dialog is up to take them, clicks and keys wait, so that nothing changes under the work.
void waitFor(const QFuture<void> &future, Progress &progress, QWidget *parent, const QString &label)
{
    constexpr int quietMs = 300;
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(future);
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &loop, &QEventLoop::quit);
    timer.start(quietMs);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (future.isFinished())
        return;

    constexpr int steps = 1000;
    QProgressDialog dialog(parent);
    auto *text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    dialog.setLabel(text);
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 48);
    dialog.setAutoReset(false);
    dialog.setWindowModality(Qt::WindowModal);
    QObject::connect(&dialog, &QProgressDialog::canceled, [&] { progress.cancel(); });
    dialog.show();
    timer.start(50);
    while (!future.isFinished()) {
        // Before and after the part that can be counted, the bar only shows that work goes on.
        const int done = int(progress.fraction() * steps);
        dialog.setMaximum(done > 0 && done < steps ? steps : 0);
        if (!dialog.wasCanceled())
            dialog.setValue(done);
        loop.exec(dialog.wasCanceled() ? QEventLoop::ExcludeUserInputEvents : QEventLoop::AllEvents);
    }
}

} // namespace

QMessageBox::StandardButton ask(QWidget *parent, const QString &headline, const QString &detail,
                                const QList<QMessageBox::StandardButton> &buttons,
                                const QMap<QMessageBox::StandardButton, QString> &labels)
{
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), {}, {}, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? headline : headline + "\n\n" + detail);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (const QMessageBox::StandardButton button : buttons) {
        QPushButton *added = box.addButton(button);
        added->setText(labels.value(button, added->text()));
    }
    box.setDefaultButton(buttons.first());
    return QMessageBox::StandardButton(box.exec());
}

QString askWhereToSave(QWidget *parent, const QString &title, const QString &filter,
                       const QString &suggestedName)
{
    QFileDialog dialog(parent, title, folderOf(QDir(RecentFiles::lastFolder()).filePath(suggestedName)),
                       filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixOf(suggestedName));
    dialog.selectFile(QFileInfo(suggestedName).fileName());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = absolutePath(dialog.selectedFiles().first());
    if (filter.contains("*." + suffixOf(path) + ' ') || filter.contains("*." + suffixOf(path) + ')'))
        return path;
    ask(parent,
        QCoreApplication::translate("Prompts", "That name has the wrong extension for %1.").arg(filter), {});
    return askWhereToSave(parent, title, filter, suggestedName);
}

QString bulleted(const QStringList &lines)
{
    constexpr int most = 12;
    QStringList shown = lines.mid(0, most);
    if (lines.size() > most)
        shown << QCoreApplication::translate("Prompts", "and %n more", nullptr, int(lines.size() - most));
    return "• " + shown.join("\n• ");
}

bool runTask(QWidget *parent, const QString &label, const QString &failure,
             const std::function<void(Progress &)> &work)
{
    const TaskOutcome outcome = tryTask(parent, label, work);
    if (!outcome.cause.isEmpty())
        ask(parent, failure, outcome.cause);
    return outcome.isDone;
}

TaskOutcome tryTask(QWidget *parent, const QString &label, const std::function<void(Progress &)> &work)
{
    Progress progress;
    const QFuture<TaskOutcome> future = QtConcurrent::run(workers(), [&]() -> TaskOutcome {
        try {
            work(progress);
            return {true, {}};
        } catch (const Error &error) {
            return {false, error.message()};
        } catch (const std::bad_alloc &) {
            return {false, QCoreApplication::translate("Prompts", "There is not enough memory.")};
        } catch (const Cancelled &) {
            return {};
        }
    });
    ++runningTasks;
    waitFor(QFuture<void>(future), progress, parent, label);
    --runningTasks;
    return future.result();
}

bool isTaskRunning()
{
    return runningTasks > 0;
}
