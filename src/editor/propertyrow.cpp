#include "editor/propertyrow.h"

#include "editor/propertychoice.h"
#include "editor/theme.h"
#include "formats/scalars.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace {

// Numbers are typed as text, since a spin box would round them.
FieldInfo fieldForType(const QString &type)
{
    return {.flags = type == u"string" ? unsigned(FieldInfo::MultiLine) : 0,
            .type = type == u"bool"    ? FieldType::Bool
                    : type == u"color" ? FieldType::Color
                    : type == u"file"  ? FieldType::Path
                                       : FieldType::Text};
}

QToolButton *rowButton(const QString &iconName, const QString &hint)
{
    auto *button = new QToolButton;
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setToolTip(hint);
    button->setAccessibleName(hint);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::StrongFocus); // A click takes what is half typed.
    button->setFixedSize(22, 22);
    return button;
}

QPoint underButton(const QWidget *button)
{
    return button->mapToGlobal(button->rect().bottomLeft());
}

} // namespace

PropertyRow::PropertyRow(PropertySlot slot, const Suggestions &classNames)
    : m_slot(std::move(slot)), m_name(FieldEditor::create(fieldForType({}), {})),
      m_menu(rowButton("more", tr("Change or remove")))
{
    auto *left = new QWidget;
    auto *right = new QWidget;
    auto *row = new QHBoxLayout(this);
    auto *naming = new QHBoxLayout(left);
    auto *valuing = new QHBoxLayout(right);
    for (QHBoxLayout *each : {row, naming, valuing}) {
        each->setContentsMargins({});
        each->setSpacing(each == naming ? 0 : 3);
    }
    for (QWidget *half : {left, right}) // The columns line up, whatever is in them.
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(left, 2, Qt::AlignTop);
    row->addWidget(right, 3, Qt::AlignTop);
    row->addWidget(m_menu, 0, Qt::AlignTop);

    const bool nests = holdsMembers(newProperty({}, m_slot.type));
    const int depth = int(m_slot.path.size()) - 1;
    naming->addSpacing(depth == 0 ? 0 : std::min(depth, 5) * 10 + (nests ? 0 : 14));
    if (nests) {
        m_fold = rowButton("unfolded", tr("Show or hide what it holds"));
        m_fold->setFixedWidth(14);
        naming->addWidget(m_fold);
        connect(m_fold, &QToolButton::clicked, this, &PropertyRow::toggled);
    }
    m_name->setObjectName("propertyName");
    m_name->focusProxy()->setAccessibleName(tr("Name"));
    m_name->focusProxy()->setStyleSheet("QLineEdit:!focus:!hover { background: transparent; border: 1px "
                                        "solid transparent; padding: 2px 1px }");
    m_name->focusProxy()->installEventFilter(this);
    naming->addWidget(m_name);
    connect(m_name, &FieldEditor::edited, this,
            [this](const QVariant &name) { emit renamed(name.toString()); });

    if (m_slot.type != u"list") {
        m_value = m_slot.choices            ? newEnumEditor(*m_slot.choices)
                  : m_slot.type == u"class" ? newSuggestingEditor(classNames)
                                            : FieldEditor::create(fieldForType(m_slot.type), {});
        m_value->setObjectName("propertyValue");
        valuing->addWidget(m_value, 1);
        connect(m_value, &FieldEditor::edited, this, &PropertyRow::take);
        connect(m_value, &FieldEditor::cancelled, this, &PropertyRow::cancelled);
    }
    if (m_slot.type == u"list" || m_slot.type == u"object") {
        m_note = new QLabel;
        m_note->setTextFormat(Qt::PlainText);
        m_note->setForegroundRole(QPalette::PlaceholderText);
        m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_note->setIndent(3);
        valuing->addWidget(m_note, 2);
    }
    if (nests) {
        QToolButton *add = rowButton("add", m_value ? tr("Add a member") : tr("Add an item"));
        valuing->addWidget(add);
        connect(add, &QToolButton::clicked, this, [this, add] { emit addingWanted(underButton(add)); });
    }
    connect(m_menu, &QToolButton::clicked, this, [this] { emit menuWanted(underButton(m_menu)); });
    m_stops = left->findChildren<QWidget *>() << right->findChildren<QWidget *>() << m_menu;
    m_stops.removeIf([this](const QWidget *each) {
        return !(each->focusPolicy() & Qt::TabFocus) || each->focusProxy() || !isAncestorOf(each);
    });
}

void PropertyRow::present(const PropertyUnion &property, const Context &context)
{
    const Property &first = property.first;
    const QString name = m_slot.isItem ? QString::number(property.key.repeat) : first.name;
    m_name->present({name});
    m_name->setEnabled(!m_slot.isItem && property.isOwn && !property.hasDefault);
    QStringList facts{name, first.customType.isEmpty() ? typeLabel(first.type) : first.customType};
    if (!property.isOwn)
        facts << (property.hasDefault ? tr("default") : tr("inherited"));
    setToolTip("<span style='white-space:pre'>" + facts.join(" · ").toHtmlEscaped() + "</span>");
    QPalette colors;
    if (!property.isOwn) {
        const QColor dim = colors.color(QPalette::PlaceholderText);
        colors.setColor(QPalette::Text, dim);
        colors.setColor(QPalette::ButtonText, dim.lighter(120)); // Buttons are lighter than fields.
    }
    setPalette(colors);

    if (m_fold)
        m_fold->setIcon(icon(context.isOpen ? "unfolded" : "folded"));
    if (m_note) {
        const QString note =
            m_value ? context.objectName : tr("%n item(s)", nullptr, int(first.members.size()));
        m_note->setText(!context.isMixed ? note : m_value ? QString() : tr("mixed"));
    }
    if (!m_value)
        return;
    FieldEditor::Shown shown{.value = first.value, .isMixed = context.isMixed, .folder = context.folder};
    if (m_slot.type == u"bool")
        shown.value = parseBool(viewOf(first.value.toUtf8())).value_or(false);
    else if (m_slot.type == u"color")
        shown.value = parseColor(viewOf(first.value.toUtf8()));
    else if (m_slot.type == u"class")
        shown = {.value = first.customType, .placeholder = tr("Type name")};
    m_value->setEnabled(m_slot.type != u"class" || !property.hasDefault);
    m_value->focusProxy()->setAccessibleName(name);
    m_value->present(shown);
}

// Enter goes on from the name to the value, which is what is typed next.
bool PropertyRow::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if ((key != Qt::Key_Return && key != Qt::Key_Enter) || !m_value)
        return false;
    m_value->setFocus(Qt::TabFocusReason);
    return true;
}

void PropertyRow::focusName()
{
    auto *name = m_name->findChild<QLineEdit *>();
    name->selectAll();
    (m_name->isEnabled() ? m_name : m_value ? static_cast<QWidget *>(m_value) : m_menu)->setFocus();
}

void PropertyRow::focusMenu()
{
    m_menu->setFocus();
}

QStringList PropertyRow::types()
{
    return {"string", "int", "float", "bool", "color", "file", "object", "class", "list"};
}

QString PropertyRow::typeLabel(const QString &type)
{
    const QStringList labels{tr("Text (string)"),
                             tr("Whole number (int)"),
                             tr("Number (float)"),
                             tr("On or off (bool)"),
                             tr("Colour"),
                             tr("File"),
                             tr("Object"),
                             tr("Members (class)"),
                             tr("List")};
    return labels.value(types().indexOf(type), type);
}

void PropertyRow::take(const QVariant &value, Gesture gesture)
{
    const QString &type = m_slot.type;
    if (type == u"class") {
        emit customTypeEdited(value.toString().trimmed());
    } else if (type == u"color") {
        const auto color = value.value<QColor>();
        emit valueEdited(color.isValid() ? color.name(QColor::HexArgb) : QString(), gesture);
    } else if (type == u"float") {
        if (const auto number = parseNumber(viewOf(value.toString().trimmed().replace(',', '.').toUtf8())))
            emit valueEdited(numberText(*number), gesture);
        else
            emit refused(tr("That is not a number."));
    } else if ((type == u"int" || type == u"object") && !m_slot.choices) {
        bool isWhole = false;
        const int number = value.toString().toInt(&isWhole);
        if (type == u"object" && (isWhole ? number < 0 : !value.toString().isEmpty()))
            emit refused(tr("Enter an object's id, or 0 for none."));
        else if (type == u"int" && !isWhole)
            emit refused(tr("That is not a whole number that fits in 32 bits."));
        else
            emit valueEdited(QString::number(number), gesture);
    } else {
        emit valueEdited(value.toString(), gesture);
    }
}
