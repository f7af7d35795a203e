#include "document/document.h"

#include "level/capacity.h"
#include "level/error.h"
#include "level/repoint.h"

#include <QFileInfo>

namespace {

std::pair<QDateTime, qint64> stateOf(const QString &path)
{
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

} // namespace

// The one undo command: the level before and after, which share all that the edit left alone.
class Document::Revision : public QUndoCommand
{
public:
    Revision(Document &document, const QString &label, Level after, Gesture gesture)
        : QUndoCommand(label), m_document(document), m_before(document.level()), m_after(std::move(after)),
          m_gesture(gesture)
    {}

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }

    bool mergeWith(const QUndoCommand *later) override
    {
        m_after = static_cast<const Revision *>(later)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

    const Level &before() const { return m_before; }

private:
    Document &m_document;
    Level m_before;
    Level m_after;
    Gesture m_gesture;
};

Document::Document(QObject *parent) : QObject(parent)
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

Document::~Document()
{
    m_history.disconnect(); // It signals as it is destroyed.
}

void Document::open(Level level, const QString &origin, bool isStored)
{
    m_origin = origin;
    m_isStored = isStored;
    m_fileState = stateOf(origin);
    m_movedFrom.clear();
    m_history.clear();
    m_stored = level;
    show(std::move(level));
    emit opened();
    emit statusChanged();
}

QString Document::name() const
{
    return m_origin.isEmpty() ? tr("Untitled") : QFileInfo(m_origin).fileName();
}

void Document::edit(const QString &label, const Edit &apply, Gesture gesture)
{
    Level next = m_level;
    try {
        apply(next);
        requireWithinCapacity(next);
    } catch (const Error &error) {
        emit refused(error.message());
        return;
    }
    if (next != m_level)
        m_history.push(new Revision(*this, label, std::move(next), gesture));
}

Gesture Document::newGesture()
{
    static Gesture last = 0;
    return ++last;
}

void Document::cancel(Gesture gesture)
{
    const auto *last = static_cast<const Revision *>(m_history.command(m_history.index() - 1));
    if (last && last->id() == gesture)
        m_history.push(new Revision(*this, {}, last->before(), gesture));
}

void Document::markSaved(const QString &path)
{
    m_origin = path;
    m_isStored = true;
    m_fileState = stateOf(path);
    m_stored = m_level;
    m_history.setClean();
    emit statusChanged();
}

bool Document::hasChangedOnDisk() const
{
    return QFileInfo::exists(path()) && stateOf(path()) != m_fileState;
}

void Document::movePictures(const QString &fromFolder, const QString &toFolder)
{
    m_movedFrom = fromFolder;
    m_movedTo = toFolder;
    show(m_level);
}

void Document::show(Level level)
{
    if (!m_movedFrom.isEmpty())
        repointPictures(level, m_movedFrom, m_movedTo);
    m_level = std::move(level);
    emit changed();
}
