#include "editor/templateactions.h"

#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "editor/tilesetcommands.h"
#include "editor/toolbutton.h"
#include "formats/levelfile.h"
#include "formats/link.h"
#include "formats/paths.h"
#include "level/objects.h"
#include "level/sheetfit.h"

#include <QFileDialog>
#include <QMenu>

namespace {

Template templateOf(Level level, const ObjectSelection &selection, const QString &path)
{
    detachFromTemplates(level, selection);
    Template made{path, true, {}, {}, {}};
    forEachObject(level, selection, [&](LayerId, const Object &object) { made.object = object; });
    made.object.id = 0;
    made.object.position = {};
    if (const TileRef tile = findTile(level.tilesets, made.object.gid); tile.tileset) {
        made.tilesets << *tile.tileset;
        made.tilesets[0].firstGid = 1;
        noteSheetWidth(made.object.properties, *tile.tileset);
        made.object.gid = (made.object.gid & gid::flags) | Gid(1 + tile.id);
    }
    return made;
}

} // namespace

TemplateActions::TemplateActions(Workbench &workbench, QWidget &window, QMenu &menu)
    : QObject(&workbench), m_workbench(workbench), m_window(window)
{
    const auto choose = [this] {
        const QString path = QFileDialog::getOpenFileName(
            &m_window, tr("Place a Template"), RecentFiles::lastFolder(), tr("Object templates (*.tx *.tj)"));
        if (!path.isEmpty())
            take(path);
    };
    addTool(workbench, menu, nullptr,
            {"object-template", tr("Place Template…"), tr("Shift+J"),
             tr("Click to place an instance of the template.")},
            choose, [this] { return m_workbench.mode() == Workbench::Mode::Template; });
    QAction *save = menu.addAction(tr("Sa&ve as Template…"), this, &TemplateActions::saveSelected);
    connect(&workbench, &Workbench::handChanged, save,
            [this, save] { save->setEnabled(countOf(m_workbench.objects()) == 1); });
}

bool TemplateActions::isTemplateFile(const QString &path)
{
    return suffixOf(path) == u"tx" || suffixOf(path) == u"tj";
}

void TemplateActions::take(const QString &path)
{
    Shared<Template> loaded;
    if (runTask(&m_window, tr("Reading the template…"), tr("The template could not be read."),
                [&](Progress &progress) { loaded = loadTemplate(path, progress); }))
        m_workbench.setTemplate(loaded);
}

void TemplateActions::saveSelected()
{
    Document &document = m_workbench.document();
    const ObjectSelection objects = m_workbench.objects();
    const Object object = findLayer(document.level(), objects.firstKey())->objects[objects.first().first()];
    if (const Tileset *tileset = &tilesetsOf(document.level(), object) != &document.level().tilesets
                                     ? nullptr
                                     : findTile(document.level().tilesets, object.gid).tileset;
        tileset && tileset->path.isEmpty()
        && ask(&m_window, tr("A template's tile must come from a tileset with a file of its own."), {},
               {QMessageBox::Ok, QMessageBox::Cancel}, {{QMessageBox::Ok, tr("&Move Tileset to a File…")}})
               == QMessageBox::Ok)
        moveTilesetToFile(m_window, document, int(tileset - document.level().tilesets.constData()));
    Template made = templateOf(document.level(), objects, {});
    if (!made.tilesets.isEmpty() && made.tilesets[0].path.isEmpty())
        return;
    made.path = askWhereToSave(&m_window, tr("Save as Template"), tr("Object templates (*.tx *.tj)"),
                               (made.object.name.isEmpty() ? tr("object") : made.object.name) + ".tx");
    if (made.path.isEmpty()
        || !runTask(&m_window, tr("Saving the template…"), tr("The template was not saved."),
                    [&](Progress &) { writeFiles({encodeTemplate(made)}); }))
        return;
    m_workbench.changeObjects(tr("Make Template"), [&](Level &level, const ObjectSelection &selected) {
        makeInstances(level, selected, Shared(made));
        return selected;
    });
}
