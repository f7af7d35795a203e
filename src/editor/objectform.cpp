#include "editor/objectform.h"

#include "editor/playform.h"
#include "editor/widgets.h"
#include "level/fields.h"
#include "level/objects.h"
#include "motion/outlines.h"
#include "scene/sceneview.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>

ObjectForm::ObjectForm(Workbench &workbench) : FieldForm(workbench.document()), m_title(newHeading())
{
    form().addRow(m_title);

    const auto hasSize = [](const Level &, const Object &object) {
        return !hasPoints(object) && object.shape != Shape::Point;
    };
    for (const FieldLine<Object> &line : linesOf(objectFields()))
        addLine(line, qstrcmp(line[0][0]->key, "width") == 0 ? objects(hasSize) : objects());

    static const std::array words{
        field<Text, &Text::words>({"words", FieldInfo::MultiLine, QT_TRANSLATE_NOOP("Field", "Words")})};
    addHeading(tr("Text"));
    addFields(Fields<Text>(words), texts());
    addFields(textFields(), texts());
    showWordsAsTyped(workbench.view());
    const auto ofClass = [this](const char *name) {
        return objects([name](const Level &level, const Object &object) {
            return isClass(effectiveClass(level, object), name);
        });
    };
    addHeroFields(*this, ofClass("hero"));
    addZoneFields(*this, ofClass("camera"));
    addProperties(objectFields(), objects());

    connect(&workbench, &Workbench::objectsChanged, this, [this, &workbench] {
        reselect([&] {
            m_objects = workbench.objects();
            m_countedIn = document().level();
        });
        updateHeading();
    });
    connect(&document(), &Document::changed, this, [this] {
        m_objects = selectionIn(document().level());
        m_countedIn = document().level();
        updateHeading();
    });
    updateHeading();
}

void ObjectForm::focusText()
{
    QWidget *editor = findChild<FieldEditor *>("words")->focusProxy();
    editor->setFocus();
    QMetaObject::invokeMethod(editor, "selectAll");
}

// The level itself changes once, when the typing ends.
void ObjectForm::showWordsAsTyped(SceneView &view)
{
    auto *box = findChild<FieldEditor *>("words")->findChild<QPlainTextEdit *>();
    connect(box, &QPlainTextEdit::textChanged, this, [this, box, &view] {
        if (!box->hasFocus() || countOf(m_objects) != 1)
            return;
        Level shown = view.shownLevel();
        texts().write(shown, [&](Text &text) { text.words = box->toPlainText(); });
        view.setShownLevel(shown);
    });
}

NodeSelection<Object> ObjectForm::objects(const Filter &suits) const
{
    return {.read =
                [=, this](const Level &level, const auto &visit) {
                    forEachObject(level, selectionIn(level), [&](LayerId, const Object &object) {
                        if (!suits || suits(level, object))
                            visit(object);
                    });
                },
            .write =
                [=, this](Level &level, const auto &change) {
                    editObjects(level, selectionIn(level), [&](LayerId, Object &object) {
                        if (!suits || suits(level, object))
                            change(object);
                    });
                },
            .inherited = inheritedBy,
            .hidesIfEmpty = true};
}

NodeSelection<Text> ObjectForm::texts() const
{
    const NodeSelection<Object> holders =
        objects([](const Level &, const Object &object) { return bool(object.text); });
    return {.read =
                [holders](const Level &level, const auto &visit) {
                    holders.read(level, [&](const Object &object) { visit(*object.text); });
                },
            .write =
                [holders](Level &level, const auto &change) {
                    holders.write(level, [&](Object &object) {
                        Text text = *object.text;
                        change(text);
                        object.text = Shared(text);
                    });
                },
            .hidesIfEmpty = true};
}

ObjectSelection ObjectForm::selectionIn(const Level &level) const
{
    return followed(m_objects, m_countedIn, level);
}

void ObjectForm::updateHeading()
{
    const qsizetype count = countOf(m_objects);
    m_title->setText(count == 0 ? tr("Select an object to edit it")
                                : tr("%n object(s)", nullptr, int(count)));
    forEachObject(
        m_countedIn, count == 1 ? m_objects : ObjectSelection(), [&](LayerId, const Object &object) {
            const QString className = effectiveClass(m_countedIn, object);
            const QString kind = tr("%1 %2").arg(kindName(object)).arg(object.id);
            const QString name = className.isEmpty() ? kind : tr("%1: %2").arg(kind, className);
            m_title->setText(object.prototype
                                 ? tr("%1, from %2").arg(name, QFileInfo(object.prototype->path).fileName())
                                 : name);
        });
}
