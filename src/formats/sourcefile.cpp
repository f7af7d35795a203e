#include "formats/sourcefile.h"

#include "formats/census.h"
#include "level/capacity.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>

namespace {

QByteArray readUtf8(const QString &path)
{
    QByteArray bytes = readBytes(path);
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QString(QStringDecoder(*marked)(bytes)).toUtf8();
    return bytes;
}

} // namespace

QByteArray readBytes(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    const QFileInfo info(path);
    if (!info.isFile())
        throw Error(shown,
                    info.exists() ? Error::tr("this is not a file") : Error::tr("there is no such file"));
    if (info.size() > capacity::fileBytes)
        throw Error(shown, Error::tr("the file is larger than the limit of 1 GiB"));
    QFile file(path);
    QByteArray bytes = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(shown, file.errorString());
    return bytes;
}

SourceFile::SourceFile(const QString &path) : m_path(path)
{
    refuseCrowdedFile(path);
    m_bytes = readUtf8(path);
}

SourceFile::SourceFile(QString name, QByteArray text)
    : m_path(std::move(name)), m_bytes(std::move(text)), m_onDisk(false)
{}

void SourceFile::fail(qsizetype offset, const QString &cause, qsizetype linesFurther) const
{
    // Parsing in place has overwritten some line ends, so they are counted in a fresh copy.
    const QByteArray text = m_onDisk ? readUtf8(m_path) : m_bytes;
    const auto line =
        1 + linesFurther
        + std::count(text.begin(), text.begin() + std::clamp<qsizetype>(offset, 0, text.size()), '\n');
    throw Error(QDir::toNativeSeparators(m_path) + ':' + QString::number(line), cause);
}
