#include "editor/fieldtext.h"

#include "editor/recentfiles.h"
#include "editor/theme.h"
#include "formats/paths.h"

#include <QAbstractTextDocumentLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>

namespace {

class TypedEditor : public FieldEditor
{
public:
    void present(const Shown &shown) override
    {
        m_shown = shown;
        const QString placeholder = !shown.value.isValid() ? "—"
                                    : shown.isMixed        ? FieldEditor::tr("mixed")
                                                           : shown.placeholder;
        showText(shown.isMixed ? QString() : shown.value.toString(), placeholder);
        m_isTyped = false;
    }

    void commit() override
    {
        if (std::exchange(m_isTyped, false))
            emit edited(text(), 0);
    }

protected:
    virtual void showText(const QString &text, const QString &placeholder) = 0;
    virtual QString text() const = 0;

    void adopt(QWidget *box)
    {
        layout()->addWidget(box);
        setFocusProxy(box);
        box->installEventFilter(this);
    }

    void noteTyping() { m_isTyped = true; }
    const Shown &shown() const { return m_shown; }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::FocusOut
            && static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason)
            commit();
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
            return false;
        const auto *key = static_cast<QKeyEvent *>(event);
        const bool takes = (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)
                           && !(key->modifiers() & Qt::ShiftModifier);
        const bool drops = key->key() == Qt::Key_Escape && m_isTyped;
        if (!takes && !drops)
            return !m_isTyped && claimsUndoKeys(*event);
        event->accept();
        if (event->type() == QEvent::KeyPress && drops) {
            present(Shown(m_shown));
        } else if (event->type() == QEvent::KeyPress) {
            window()->setFocus(); // Hands the keyboard back to the scene.
            commit();
        }
        return true;
    }

private:
    Shown m_shown;
    bool m_isTyped = false;
};

class LineEditor : public TypedEditor
{
public:
    LineEditor() : m_box(new QLineEdit)
    {
        m_box->setMaxLength(std::numeric_limits<int>::max());
        adopt(m_box);
        connect(m_box, &QLineEdit::textEdited, this, &LineEditor::noteTyping);
    }

protected:
    void showText(const QString &text, const QString &placeholder) override
    {
        m_box->setPlaceholderText(placeholder);
        if (m_box->text() != text) {
            m_box->setText(text);
            m_box->setCursorPosition(0);
        }
    }

    QString text() const override { return m_box->text(); }

private:
    QLineEdit *m_box;
};

// As high as its text, up to a few lines.
class ParagraphEditor : public TypedEditor
{
public:
    ParagraphEditor() : m_box(new QPlainTextEdit)
    {
        m_box->setTabChangesFocus(true);
        m_box->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_box->document()->setDocumentMargin(2);
        adopt(m_box);
        connect(m_box, &QPlainTextEdit::textChanged, this, &ParagraphEditor::noteTyping);
        connect(m_box->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                &ParagraphEditor::fit);
        fit({0, 1});
    }

protected:
    void showText(const QString &text, const QString &placeholder) override
    {
        m_box->setPlaceholderText(placeholder);
        if (this->text() != text)
            m_box->setPlainText(text);
    }

    // The plain text would have lost its no-break spaces.
    QString text() const override
    {
        return m_box->document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, '\n')
            .replace(QChar::LineSeparator, '\n');
    }

private:
    void fit(QSizeF inLines)
    {
        constexpr int mostLines = 6;
        const int lines = std::clamp(int(inLines.height()), 1, mostLines);
        m_box->setVerticalScrollBarPolicy(inLines.height() > mostLines ? Qt::ScrollBarAsNeeded
                                                                       : Qt::ScrollBarAlwaysOff);
        m_box->setFixedHeight(lines * qCeil(QFontMetricsF(font()).lineSpacing()) + 8);
    }

    QPlainTextEdit *m_box;
};

class PathEditor : public LineEditor
{
public:
    PathEditor()
    {
        auto *button = new QToolButton;
        button->setIcon(icon("open"));
        button->setAutoRaise(true);
        button->setFixedSize(button->sizeHint());
        button->setToolTip(FieldEditor::tr("Choose a file"));
        layout()->addWidget(button);
        connect(button, &QToolButton::clicked, this, &PathEditor::browse);
    }

protected:
    void showText(const QString &path, const QString &placeholder) override
    {
        LineEditor::showText(shown().folder.isEmpty() ? path : storedPath(shown().folder, path), placeholder);
    }

    QString text() const override { return resolvedPath(folder(), LineEditor::text()); }

private:
    QString folder() const
    {
        return shown().folder.isEmpty() ? absolutePath(RecentFiles::lastFolder()) : shown().folder;
    }

    void browse()
    {
        const QString now = shown().value.toString();
        const QString path = QFileDialog::getOpenFileName(window(), FieldEditor::tr("Choose a File"),
                                                          now.isEmpty() ? folder() : now);
        if (!path.isEmpty())
            emit edited(absolutePath(path), 0);
    }
};

class SuggestingEditor : public LineEditor
{
public:
    explicit SuggestingEditor(Suggestions suggestions)
        : m_suggestions(std::move(suggestions)), m_button(new QToolButton)
    {
        m_button->setObjectName("suggestions");
        m_button->setIcon(icon("unfolded"));
        m_button->setAutoRaise(true);
        m_button->setFocusPolicy(Qt::NoFocus);
        m_button->setFixedSize(18, 22);
        m_button->setToolTip(FieldEditor::tr("Choose one of the project's classes"));
        layout()->setSpacing(0);
        layout()->addWidget(m_button);
        m_button->hide();
        connect(m_button, &QToolButton::clicked, this, &SuggestingEditor::offer);
    }

    void present(const Shown &shown) override
    {
        LineEditor::present(shown);
        m_button->setVisible(isEnabled() && !m_suggestions().isEmpty());
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Down && m_button->isVisible())
            offer();
        else
            event->ignore();
    }

private:
    void offer()
    {
        auto *menu = new QMenu(this);
        connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
        for (const QString &word : m_suggestions())
            menu->addAction(menuText(word), this, [this, word] { emit edited(word, 0); });
        menu->setMinimumWidth(width());
        menu->popup(mapToGlobal(rect().bottomLeft()));
    }

    Suggestions m_suggestions;
    QToolButton *m_button;
};

} // namespace

FieldEditor *newLineEditor()
{
    return new LineEditor;
}

FieldEditor *newParagraphEditor()
{
    return new ParagraphEditor;
}

FieldEditor *newPathEditor()
{
    return new PathEditor;
}

FieldEditor *newSuggestingEditor(Suggestions suggestions)
{
    return new SuggestingEditor(std::move(suggestions));
}

QString menuText(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ');
}

bool claimsUndoKeys(const QEvent &event)
{
    const auto *key =
        event.type() == QEvent::ShortcutOverride ? static_cast<const QKeyEvent *>(&event) : nullptr;
    return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}
