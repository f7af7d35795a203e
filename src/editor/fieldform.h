#pragma once

#include "editor/fieldeditor.h"
#include "editor/nodeselection.h"

class PropertyEditor;
class QFormLayout;
class QHBoxLayout;
class QLabel;

// The rows of a table that share a line of a form. Each editor on it stands for one row, or for several
// with the same label where kinds of node store a value under different keys.
template<typename T>
using FieldLine = QList<QList<const Field<T> *>>;

// A line for each labelled row, with the SameLine rows after it.
template<typename T>
QList<FieldLine<T>> linesOf(Fields<T> fields)
{
    QList<FieldLine<T>> lines;
    qsizetype column = -1;
    for (const Field<T> &field : fields) {
        column = field.label ? 0 : column >= 0 && field.has(FieldInfo::SameLine) ? column + 1 : -1;
        if (column < 0)
            continue;
        if (field.label && (lines.isEmpty() || qstrcmp(lines.last()[0][0]->label, field.label) != 0))
            lines.emplace_back();
        lines.last().resize(std::max(lines.last().size(), column + 1));
        lines.last()[column] << &field;
    }
    return lines;
}

// A form made from field tables, for any selection of nodes. It follows the level while it can be seen.
class FieldForm : public QWidget
{
    Q_OBJECT

public:
    // An editor's tie to the level.
    struct Binding
    {
        const FieldInfo *field = nullptr;
        std::function<std::optional<FieldEditor::Shown>(const Level &)> read; // Nothing hides the editor.
        std::function<void(Level &, const QVariant &)> write;
        std::function<QStringList()> suggestions{}; // Optional, for text.
    };

    explicit FieldForm(Document &document);

    // Stands over the lines up to the next one, and hides when they all do.
    void addHeading(const QString &text);

    // A line is shown if its rows' conditions hold for any of the nodes, and changes only those nodes.
    template<typename T>
    void addFields(Fields<T> fields, const NodeSelection<T> &nodes)
    {
        for (const FieldLine<T> &line : linesOf(fields))
            addLine(line, nodes);
    }

    template<typename T>
    void addLine(const FieldLine<T> &line, const NodeSelection<T> &nodes)
    {
        QList<Binding> bindings;
        for (const QList<const Field<T> *> &variants : line)
            bindings << bind(variants, nodes);
        addLine(bindings);
    }

    void addLine(const QList<Binding> &bindings);

    // The nodes' class and custom properties. The table tells which names Diorama needs for itself.
    template<typename T>
    void addProperties(Fields<T> fields, const NodeSelection<T> &nodes)
    {
        QStringList reserved;
        for (const Field<T> &field : fields) {
            if (field.has(FieldInfo::AsProperty))
                reserved << field.key;
        }
        addProperties(AnyNodes(nodes, m_document), reserved);
    }

    // Change which nodes the selections visit in here, so that half-typed text goes to the old ones.
    void reselect(const std::function<void()> &change);
    void refresh();

    QFormLayout &form() { return *m_form; }
    Document &document() const { return m_document; }

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Line
    {
        QHBoxLayout *layout = nullptr;
        QLabel *heading = nullptr;
        std::vector<std::pair<FieldEditor *, Binding>> editors;
    };

    template<typename T>
    static Binding bind(const QList<const Field<T> *> &variants, const NodeSelection<T> &nodes);

    void addProperties(const AnyNodes &nodes, const QStringList &reserved);
    bool present(const Line &line); // Returns whether any of it is shown.

    Document &m_document;
    QFormLayout *m_form;
    QLabel *m_heading = nullptr;
    std::vector<Line> m_lines;
    PropertyEditor *m_properties = nullptr;
    std::optional<Level> m_presented;
    QSet<QString> m_presentedSettings;
};

template<typename T>
FieldForm::Binding FieldForm::bind(const QList<const Field<T> *> &variants, const NodeSelection<T> &nodes)
{
    const auto rowFor = [variants](const T &node) {
        const auto row =
            std::ranges::find_if(variants, [&](const Field<T> *each) { return each->appliesTo(node); });
        return row == variants.end() ? nullptr : *row;
    };
    const auto read = [=](const Level &level) -> std::optional<FieldEditor::Shown> {
        FieldEditor::Shown shown;
        FieldEditor::Shown automatic;
        bool isEmpty = true;
        nodes.read(level, [&](const T &node) {
            isEmpty = false;
            const Field<T> *row = rowFor(node);
            if (row)
                shown.include(row->get(node));
            if (row && row->has(FieldInfo::ZeroIsAuto) && nodes.resolved && shown.value == 0)
                automatic.include(row->get(nodes.resolved(level, node)));
        });
        shown.automatic = automatic.value.toDouble();
        shown.isMixed |= automatic.isMixed;
        return (isEmpty ? !nodes.hidesIfEmpty && rowFor(T()) : shown.value.isValid()) ? std::optional(shown)
                                                                                      : std::nullopt;
    };
    const auto write = [=](Level &level, const QVariant &value) {
        nodes.write(level, [&](T &node) {
            if (const Field<T> *row = rowFor(node))
                row->set(node, value);
        });
    };
    return {variants.first(), read, write};
}
