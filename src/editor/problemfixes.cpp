#include "editor/problemfixes.h"

#include "check/check.h"
#include "document/samples.h"
#include "editor/missingbar.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "formats/paths.h"
#include "level/layertree.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace {

struct ProblemFixes
{
    Q_DECLARE_TR_FUNCTIONS(ProblemFixes)
};

// Beside the layer's picture, unless that is part of a sample or otherwise read-only.
QString folderForCopy(QWidget &parent, const Document &document, const Layer &layer)
{
    const QString neighbour = layer.picture.path.isEmpty() ? document.path() : layer.picture.path;
    if (!neighbour.isEmpty() && !isSample(neighbour) && QFileInfo(folderOf(neighbour)).isWritable())
        return folderOf(neighbour);
    return QFileDialog::getExistingDirectory(&parent, ProblemFixes::tr("Choose a Folder for the Copy"),
                                             RecentFiles::lastFolder());
}

} // namespace

void applyFix(QWidget &parent, Document &document, const Problem &problem, const Fix &fix)
{
    if (fix.locates) {
        locateMissingFile(parent, document, problem.subject);
    } else if (fix.editWithFile) {
        const QString folder = folderForCopy(parent, document, *findLayer(document.level(), problem.layer));
        Level mended = document.level();
        const auto write = [&](Progress &) { fix.editWithFile(mended, folder); };
        if (!folder.isEmpty()
            && runTask(&parent, ProblemFixes::tr("Writing…"), ProblemFixes::tr("The copy was not written."),
                       write))
            document.edit(fix.label, [&](Level &level) { level = mended; });
    } else {
        document.edit(fix.label, fix.edit);
    }
}

std::optional<Problem> findAgain(QWidget &parent, const Level &level, const Problem &problem)
{
    Problems all;
    runTask(&parent, ProblemFixes::tr("Checking…"), ProblemFixes::tr("The level could not be checked."),
            [&all, level](Progress &progress) { all = Checker().check(level, progress); });
    const auto same = std::ranges::find_if(all, [&](const Problem &each) { return each.isSameAs(problem); });
    return same == all.end() ? std::nullopt : std::optional(*same);
}
