#include "editor/numberbox.h"

#include "editor/fieldtext.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QWheelEvent>

NumberBox::NumberBox(QWidget *parent) : QDoubleSpinBox(parent)
{
    setDecimals(4);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setButtonSymbols(NoButtons);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this](const QString &text) {
        m_blank = false;
        m_typed = text;
    });
    lineEdit()->installEventFilter(this);
    connect(this, &QAbstractSpinBox::editingFinished, this, &NumberBox::finishTyping);
}

void NumberBox::present(double value, const QString &placeholder)
{
    m_typed.reset();
    m_blank = !placeholder.isEmpty();
    m_placeholder = placeholder;
    fitPlaceholder();
    setValue(value);
}

void NumberBox::commit()
{
    if (m_typed) {
        interpretText();
        finishTyping();
    }
}

QString NumberBox::spelled(double value) const
{
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return plain.toString(std::round(value * 1e4) / 1e4 + 0.0, 'f', QLocale::FloatingPointShortest);
}

void NumberBox::stepBy(int steps)
{
    m_blank = false;
    QDoubleSpinBox::stepBy(steps);
    emit entered(value());
}

double NumberBox::valueFromText(const QString &text) const
{
    return QDoubleSpinBox::valueFromText(normalized(text));
}

QValidator::State NumberBox::validate(QString &text, int &position) const
{
    static const QRegularExpression numeric(R"(^[-+]?[\d.,]*$)");
    QString plain = normalized(text);
    int unmoved = position;
    const QValidator::State state = QDoubleSpinBox::validate(plain, unmoved);
    return state == QValidator::Invalid && numeric.match(text).hasMatch() ? QValidator::Intermediate : state;
}

// A point and a comma both mean the decimal sign, except where they mark thousands as the locale does.
QString NumberBox::normalized(QString text) const
{
    const QString group = locale().groupSeparator();
    const QString decimal = locale().decimalPoint();
    const auto isGrouped = [&] {
        const QString grouped =
            QString(R"(^[-+]?[1-9]\d{0,2}(%1\d{3})+(%2\d*)?$)")
                .arg(QRegularExpression::escape(group), QRegularExpression::escape(decimal));
        return QRegularExpression(grouped).match(text).hasMatch();
    };
    const bool countsThousands = singleStep() >= 1; // Nobody means a speed of 1,250.
    return countsThousands && text.contains(group) && isGrouped()
               ? text.remove(group)
               : text.replace('.', decimal).replace(',', decimal);
}

// A double click would take only the digits on one side of the point.
bool NumberBox::eventFilter(QObject *, QEvent *event)
{
    const bool selects = event->type() == QEvent::MouseButtonDblClick;
    if (selects)
        selectAll();
    return selects;
}

// Ctrl+Home is the level's, and so are Undo and Redo unless something is half typed.
bool NumberBox::event(QEvent *event)
{
    const bool goesToStart = event->type() == QEvent::ShortcutOverride
                             && static_cast<QKeyEvent *>(event)->matches(QKeySequence::MoveToStartOfDocument);
    return !goesToStart && (m_typed || !claimsUndoKeys(*event)) && QDoubleSpinBox::event(event);
}

// Enter hands the keyboard back to the scene.
void NumberBox::keyPressEvent(QKeyEvent *event)
{
    QDoubleSpinBox::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        window()->setFocus();
}

QSize NumberBox::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance("-0000.0") + 8, QDoubleSpinBox::minimumSizeHint().height()};
}

void NumberBox::resizeEvent(QResizeEvent *event)
{
    QDoubleSpinBox::resizeEvent(event);
    fitPlaceholder();
}

// Short of room, "3840 (auto)" is better as "3840" than cut in mid-word.
void NumberBox::fitPlaceholder()
{
    constexpr int margins = 4; // A line edit's own.
    const bool fits = fontMetrics().horizontalAdvance(m_placeholder) <= lineEdit()->width() - margins;
    lineEdit()->setPlaceholderText(fits ? m_placeholder : m_placeholder.section(" (", 0, 0));
}

// Scrolling past it must not change the level.
void NumberBox::wheelEvent(QWheelEvent *event)
{
    if (hasFocus())
        QDoubleSpinBox::wheelEvent(event);
    else
        event->ignore();
}

void NumberBox::finishTyping()
{
    const std::optional<QString> typed = std::exchange(m_typed, {});
    if (typed && std::ranges::any_of(*typed, [](QChar c) { return c.isDigit(); }))
        emit entered(value());
    else if (typed)
        emit cleared();
}
