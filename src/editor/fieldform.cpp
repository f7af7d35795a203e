#include "editor/fieldform.h"

#include "editor/fieldtext.h"
#include "editor/propertyeditor.h"
#include "editor/widgets.h"
#include "formats/paths.h"

#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>

namespace {

QString fieldWords(const char *source)
{
    return QCoreApplication::translate("Field", source);
}

} // namespace

FieldForm::FieldForm(Document &document) : m_document(document), m_form(new QFormLayout(this))
{
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setVerticalSpacing(3);
    m_form->setContentsMargins(8, 4, 8, 6);
    connect(&document, &Document::changed, this, &FieldForm::refresh);
    connect(&document, &Document::projectChanged, this, [this] { reselect([] {}); });
}

void FieldForm::addHeading(const QString &text)
{
    m_heading = newHeading(text);
    m_heading->setForegroundRole(QPalette::PlaceholderText);
    m_heading->setContentsMargins(0, m_form->rowCount() > 0 ? 7 : 0, 0, 0);
    m_form->addRow(m_heading);
}

void FieldForm::addLine(const QList<Binding> &bindings)
{
    const QString label = fieldWords(bindings.first().field->label);
    auto *caption = new QLabel(label);
    caption->setToolTip(fieldWords(bindings.first().field->hint));
    Line line{new QHBoxLayout, m_heading, {}};
    line.layout->setSpacing(8);
    m_form->addRow(caption, line.layout);
    for (const Binding &binding : bindings) {
        const FieldInfo &field = *binding.field;
        const QString axis = bindings.size() != 2 ? QString() : line.editors.empty() ? tr("X") : tr("Y");
        const QString part = field.caption ? fieldWords(field.caption) : axis;
        FieldEditor *editor =
            binding.suggestions ? newSuggestingEditor(binding.suggestions) : FieldEditor::create(field, part);
        editor->setObjectName(field.key);
        editor->setToolTip(field.hint ? fieldWords(field.hint) : caption->toolTip());
        for (QWidget *control : editor->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
            if (!qobject_cast<QLabel *>(control))
                control->setAccessibleName(
                    QStringList{label, part, control->toolTip()}.join(' ').simplified());
        }
        line.layout->addWidget(editor, 1);
        line.editors.emplace_back(editor, binding);

        connect(editor, &FieldEditor::edited, this,
                [this, label, write = binding.write](const QVariant &value, Gesture gesture) {
                    m_document.edit(
                        tr("Change %1").arg(label), [&](Level &level) { write(level, value); }, gesture);
                    refresh(); // Also when the level has refused the value.
                });
        connect(editor, &FieldEditor::cancelled, &m_document, &Document::cancel);
    }
    m_lines.push_back(std::move(line));
}

void FieldForm::addProperties(const AnyNodes &nodes, const QStringList &reserved)
{
    static const FieldInfo classField{
        .key = "class",
        .label = QT_TRANSLATE_NOOP("Field", "Class"),
        .hint = QT_TRANSLATE_NOOP("Field", "Tells your game what kind of thing this is"),
        .type = FieldType::Text};
    const auto read = [nodes](const Level &level) {
        FieldEditor::Shown shown;
        FieldEditor::Shown fallback;
        nodes.read(level, [&](const Node &node, const Node &inherited) {
            shown.include(node.className);
            fallback.include(inherited.className);
        });
        shown.placeholder = fallback.isMixed ? QString() : fallback.value.toString();
        return shown;
    };
    const auto write = [nodes](Level &level, const QVariant &value) {
        nodes.write(level, [&](Node &node, const Node &) { node.className = value.toString(); });
    };
    addHeading(tr("For Your Game"));
    addLine({{&classField, read, write,
              [this, use = nodes.use] { return m_document.project().types.classNames(use); }}});
    // Settings that a line above edits are not listed again.
    AnyNodes others = nodes;
    others.read = [this, read = nodes.read](const Level &level, const auto &visit) {
        read(level, [&](Node node, Node inherited) {
            const auto hasEditor = [&](const Property &property) {
                return m_presentedSettings.contains(property.name);
            };
            node.properties.removeIf(hasEditor);
            inherited.properties.removeIf(hasEditor);
            visit(node, inherited);
        });
    };
    m_properties = new PropertyEditor(m_document, others, reserved);
    m_form->addRow(m_properties);
}

void FieldForm::reselect(const std::function<void()> &change)
{
    // If the level is not the one on show, an undo is under way, and no edit may begin inside it.
    if (m_presented == m_document.level()) {
        for (FieldEditor *editor : findChildren<FieldEditor *>())
            editor->commit();
    }
    change();
    refresh();
}

void FieldForm::refresh()
{
    m_presented.reset();
    if (!isVisible())
        return;
    m_presented = m_document.level();
    m_presentedSettings.clear();
    QHash<QLabel *, bool> headings;
    for (const Line &line : m_lines)
        headings[line.heading] |= present(line);
    headings.remove(nullptr);
    for (const auto &[heading, isNeeded] : headings.asKeyValueRange()) {
        if (m_form->isRowVisible(heading) != isNeeded)
            m_form->setRowVisible(heading, isNeeded);
    }
    if (m_properties)
        m_properties->refresh();
}

void FieldForm::showEvent(QShowEvent *)
{
    refresh();
}

bool FieldForm::present(const Line &line)
{
    QList<std::optional<FieldEditor::Shown>> values;
    for (const auto &[editor, binding] : line.editors)
        values << binding.read(m_document.level());
    const bool isNeeded = std::ranges::any_of(values, [](const auto &each) { return each.has_value(); });
    if (m_form->isRowVisible(line.layout) != isNeeded)
        m_form->setRowVisible(line.layout, isNeeded);
    for (const auto &[editor, binding] : line.editors) {
        std::optional<FieldEditor::Shown> shown = values.takeFirst();
        editor->setVisible(shown.has_value());
        if (!shown)
            continue;
        if (binding.field->has(FieldInfo::AsProperty))
            m_presentedSettings << binding.field->key;
        if (binding.field->type == FieldType::Path && !m_document.path().isEmpty())
            shown->folder = folderOf(m_document.path());
        editor->present(*shown);
        editor->setEnabled(shown->value.isValid());
    }
    return isNeeded;
}
