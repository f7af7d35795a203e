#pragma once

#include "editor/fieldeditor.h"

class QFormLayout;
class QHBoxLayout;

// A form whose rows come from a field table. What the fields belong to is up to its subclass.
class FieldForm : public QWidget
{
    Q_OBJECT

public:
    void refresh();

protected:
    struct Binding
    {
        std::function<std::optional<FieldEditor::Shown>()> read; // Nothing if there is nothing to edit.
        std::function<void(Level &, const QVariant &)> write;
    };

    explicit FieldForm(Document &document);

    // `isFirstOfPair` says that the next row will stand beside this one.
    void addField(const FieldInfo &field, bool isFirstOfPair, Binding binding);
    QFormLayout &form() { return *m_form; }

    Document &document() const { return m_document; }

private:
    Document &m_document;
    QFormLayout *m_form;
    QHBoxLayout *m_line = nullptr;
    const FieldInfo *m_lineField = nullptr;
    std::vector<std::pair<FieldEditor *, Binding>> m_editors;
};
