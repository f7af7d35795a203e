#include "formats/output.h"

#include "formats/samplefolder.h"
#include "formats/sourcefile.h"
#include "level/capacity.h"

#include <QDir>
#include <QSaveFile>

#include <deque>
#include <numeric>

void writeFiles(const QList<OutputFile> &files)
{
    const auto require = [](bool succeeded, const QSaveFile &file) {
        if (!succeeded)
            throw Error(QDir::toNativeSeparators(file.fileName()),
                        Error::tr("cannot be written: %1").arg(file.errorString()));
    };
    std::deque<QSaveFile> staged;
    for (const OutputFile &output : files) {
        requireOutsideSamples(output.path);
        const qint64 size =
            std::accumulate(output.pieces.begin(), output.pieces.end(), qint64(0),
                            [](qint64 sum, const QByteArray &piece) { return sum + piece.size(); });
        if (size > capacity::fileBytes) // It could not be opened again.
            throw Error(QDir::toNativeSeparators(output.path),
                        Error::tr("the file would be larger than the limit of 1 GiB"));
        QSaveFile &file = staged.emplace_front(output.path);
        require(file.open(QFile::WriteOnly), file);
        for (const QByteArray &piece : output.pieces)
            require(file.write(piece) == piece.size(), file);
        require(file.flush(), file); // Qt 6.4's commit() does not notice if its own flush fails.
    }
    for (QSaveFile &file : staged)
        require(file.commit(), file);
}
