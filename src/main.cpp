#include "cli/arguments.h"
#include "cli/commands.h"
#include "editor/language.h"
#include "editor/mainwindow.h"
#include "editor/theme.h"
#include "formats/earlyload.h"
#include "level/error.h"
#include "scene/sceneview.h"

#include <QApplication>
#include <QFileInfo>

#include <csignal>

namespace {

void introduce()
{
    QCoreApplication::setOrganizationName("Diorama");
    QCoreApplication::setApplicationName("Diorama");
    QCoreApplication::setApplicationVersion(DIORAMA_VERSION);
    installLanguage();
}

struct EditorRequest
{
    QStringList files;
    std::optional<QPointF> at;
    std::optional<double> zoom;
};

EditorRequest editorRequest(const QStringList &words)
{
    const Arguments arguments(
        words, {Arguments::tr("[LEVEL|PROJECT]... [options]\n"
                              "       diorama render LEVEL OUT.png [options]\n"
                              "       diorama convert IN OUT [options]\n"
                              "       diorama check LEVEL... [--json]\n"
                              "       diorama play LEVEL --seconds S [options]\n"
                              "       diorama export canvas|phaser|arrays LEVEL DIR [options]\n"
                              "       diorama pack LEVEL DIR"),
                Arguments::tr("Opens the level or project, or else the last session, in the editor.\n"
                              "The commands need no display, and each has its own --help."),
                {Arguments::atOption(), Arguments::zoomOption()},
                0,
                std::numeric_limits<int>::max()});
    EditorRequest request{arguments.operands(), arguments.point("at"), arguments.zoom()};
    for (const QString &file : std::as_const(request.files)) {
        if (!QFileInfo::exists(file))
            throw Error(file, Arguments::tr("there is no such file or command"));
    }
    return request;
}

int runEditor(int &argc, char **argv, const EditorRequest &request)
{
    const QApplication application(argc, argv);
    introduce();
    EarlyLoad early(request.files.value(0));
    QGuiApplication::setDesktopFileName("diorama");
    applyTheme();
    MainWindow window;
    window.show();
    window.begin(request.files.value(0), std::bind_front(&EarlyLoad::load, &early));
    for (const QString &file : request.files.mid(1))
        window.open(file);
    if (request.at || request.zoom)
        window.view().lookAt(request.at.value_or(window.view().camera().focus()), request.zoom.value_or(1));
    return QApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A file-size limit then fails the save instead of ending the program.
#endif
    // Arguments are read before a display is asked for, so that all but the editor works without one.
    std::optional<EditorRequest> request;
    const int status = exitStatusOf([&] {
        const QCoreApplication application(argc, argv);
        introduce();
        const QStringList words = QCoreApplication::arguments().mid(1);
        if (const Command command = commandNamed(words.value(0)))
            command(words.mid(1));
        else
            request = editorRequest(words);
    });
    return request ? runEditor(argc, argv, *request) : status;
}
