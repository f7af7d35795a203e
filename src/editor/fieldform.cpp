#include "editor/fieldform.h"

#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>

FieldForm::FieldForm(Document &document) : m_document(document), m_form(new QFormLayout(this))
{
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setVerticalSpacing(5);
    connect(&document, &Document::changed, this, &FieldForm::refresh);
}

void FieldForm::refresh()
{
    for (const auto &[editor, binding] : m_editors) {
        const std::optional<FieldEditor::Shown> shown = binding.read();
        editor->present(shown.value_or(FieldEditor::Shown()));
        editor->setEnabled(shown.has_value());
    }
}

void FieldForm::addField(const FieldInfo &field, bool isFirstOfPair, Binding binding)
{
    const bool isSecond = field.has(FieldInfo::SameLine);
    const QString axisName = isFirstOfPair ? tr("X") : isSecond ? tr("Y") : QString();
    FieldEditor *editor = FieldEditor::create(field, axisName);
    if (!isSecond)
        m_lineField = &field;
    const QString label = QCoreApplication::translate("Field", m_lineField->label);
    editor->setObjectName(field.key);
    editor->setToolTip(QCoreApplication::translate("Field", m_lineField->hint));
    editor->focusProxy()->setAccessibleName((label + ' ' + axisName).trimmed());
    if (!isSecond) {
        m_line = new QHBoxLayout;
        m_line->setSpacing(8);
        auto *caption = new QLabel(label);
        caption->setToolTip(editor->toolTip());
        m_form->addRow(caption, m_line);
    }
    m_line->addWidget(editor, 1);

    connect(editor, &FieldEditor::edited, this,
            [this, label, write = binding.write](const QVariant &value, Gesture gesture) {
                m_document.edit(
                    tr("Change %1").arg(label), [&](Level &level) { write(level, value); }, gesture);
                refresh(); // Also when the level has refused the value.
            });
    connect(editor, &FieldEditor::cancelled, &m_document, &Document::cancel);
    m_editors.emplace_back(editor, std::move(binding));
}
