#include "support/files.h"

#include "formats/levelfile.h"
#include "formats/sourcefile.h"

#include <QProcess>

QString Scratch::path(const QString &name) const
{
    return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
}

QString Scratch::write(const QString &name, const QByteArray &content) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFiles({{path(name), {content}}});
    return path(name);
}

QString Scratch::write(const QString &name, const QImage &picture) const
{
    if (!picture.save(write(name, QByteArray())))
        throw Error(name, "cannot be saved");
    return path(name);
}

QByteArray Scratch::read(const QString &name) const
{
    return readBytes(path(name));
}

Level load(const QString &path)
{
    Progress progress;
    return loadLevel(path, progress);
}

QStringList save(const Level &level, const QString &path)
{
    Progress progress;
    const EncodedLevel encoded = encodeLevel(level, path, progress);
    writeFiles(encoded.files);
    return encoded.losses;
}

QString corpusFile(const QString &name)
{
    const QFileInfo file(DIORAMA_SOURCE "/../shared/corpus/levels/" + name);
    return file.exists() ? file.canonicalFilePath() : QString();
}

Outcome runDiorama(const QStringList &arguments)
{
    return runProgram(DIORAMA_PROGRAM, arguments);
}

Outcome runProgram(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QString failureOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        return error.message();
    }
    return {};
}
