import QtQuick

Label {
    width: parent ? parent.width : 0
    visible: text !== ""
    size: 13
    color: Theme.dim
    wrapMode: Text.Wrap
}
