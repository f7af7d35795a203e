#include "formats/packfolder.h"

#include "formats/output.h"
#include "formats/paths.h"
#include "formats/sourcefile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QScopeGuard>

namespace {

// As the file systems of Windows and macOS compare names.
QString foldedName(const QString &name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

QString numberedName(QString name, int number)
{
    const qsizetype dot = name.lastIndexOf('.');
    return number == 1 ? name : name.insert(dot > 0 ? dot : name.size(), '-' + QString::number(number));
}

QByteArray digestOfFile(const QString &path)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    QFile file(path);
    return file.open(QFile::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

QByteArray digestOfBytes(const QByteArray &content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256);
}

} // namespace

PackFolder::PackFolder(const QString &path) : m_path(absolutePath(path))
{
    if (QFileInfo::exists(m_path) && !QFileInfo(m_path).isDir())
        throw Error(QDir::toNativeSeparators(m_path), Error::tr("this is not a folder"));
    for (const QFileInfo &entry :
         QDir(m_path).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System)) {
        const bool isPlain = entry.isFile() && !entry.isSymLink(); // A link may lead out of the folder.
        m_holders.insert(foldedName(entry.fileName()),
                         {entry.filePath(), isPlain ? entry.filePath() : QString(), {}});
    }
}

QString PackFolder::copy(const QString &source)
{
    return place(QFileInfo(source).fileName(), {{}, source, {}}, true);
}

QString PackFolder::add(const QString &name, const QByteArray &content, bool mayShare)
{
    return place(name, {{}, {}, content}, mayShare);
}

QString PackFolder::place(const QString &name, File file, bool mayShare)
{
    QByteArray digest = file.source.isEmpty() ? digestOfBytes(file.content) : QByteArray();
    for (int number = 1;; ++number) {
        const QString candidate = numberedName(name, number);
        const auto holder = m_holders.find(foldedName(candidate));
        if (holder == m_holders.end()) {
            file.path = QDir(m_path).filePath(candidate);
            m_holders.insert(foldedName(candidate), {file.path, file.source, digest, true});
            m_files << file;
            return file.path;
        }
        if (digest.isEmpty())
            digest = digestOfFile(file.source);
        if (holder->digest.isEmpty() && !holder->source.isEmpty())
            holder->digest = digestOfFile(holder->source);
        if (!digest.isEmpty() && holder->digest == digest && (mayShare || !holder->isUsed)) {
            holder->isUsed = true;
            return holder->path;
        }
    }
}

QString PackFolder::reserve(const QString &name, bool mayReplace)
{
    for (int number = 1;; ++number) {
        const QString candidate = numberedName(name, number);
        const Holder holder = m_holders.value(foldedName(candidate));
        QString path = QDir(m_path).filePath(candidate);
        if (holder.path.isEmpty() || (mayReplace && !holder.isUsed && holder.source == path)) {
            m_holders.insert(foldedName(candidate), {path, {}, {}, true});
            return path;
        }
    }
}

void PackFolder::fill(const QString &path, const QByteArray &content)
{
    if (QFileInfo::exists(path)) {
        if (digestOfFile(path) == digestOfBytes(content))
            return;
        m_replaced << path;
    }
    m_filled.prepend({path, {}, content});
}

void PackFolder::write(Progress &progress) const
{
    const bool isNew = !QFileInfo::exists(m_path);
    if (!QDir().mkpath(m_path))
        throw Error(QDir::toNativeSeparators(m_path), Error::tr("the folder cannot be made"));
    QStringList added;
    auto takeBack = qScopeGuard([&] {
        for (const QString &path : std::as_const(added))
            QFile::remove(path);
        if (isNew)
            QDir().rmdir(m_path);
    });
    progress.expect(m_files.size() + m_filled.size());
    QList<OutputFile> replacements;
    for (const File &file : m_files + m_filled) {
        progress.advance();
        if (m_replaced.contains(file.path)) {
            replacements.append({file.path, {file.content}});
            continue;
        }
        if (QFileInfo::exists(file.path))
            throw Error(QDir::toNativeSeparators(file.path),
                        Error::tr("another program has made this file meanwhile"));
        writeFiles({{file.path, {file.source.isEmpty() ? file.content : readBytes(file.source)}}});
        added << file.path;
    }
    writeFiles(replacements);
    takeBack.dismiss();
}
