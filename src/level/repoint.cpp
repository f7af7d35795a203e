#include "level/repoint.h"

#include "level/references.h"

void repointPictures(Level &level, const QString &fromFolder, const QString &toFolder)
{
    forEachPicture(level, [&](Picture &picture) {
        if (picture.path.startsWith(fromFolder + '/'))
            picture.path.replace(0, fromFolder.size(), toFolder);
    });
}
