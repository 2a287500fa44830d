pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Assistant
import "../board"
import "../controls"
import "../panels"

Page {
    id: root

    required property AssistantView view
    readonly property FindingsView findings: view.findings

    header: view.header
    Keys.onPressed: event => {
        event.accepted = event.isAutoRepeat || view.press(event.key, event.text, event.nativeScanCode, event.modifiers);
        if (event.accepted)
            keyboard.forceActiveFocus();
    }

    RowLayout {
        id: page
        anchors.fill: parent
        spacing: root.gap

        Notebook {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: Math.round(Math.max(page.width * 0.235, Theme.px(28 * root.view.holes + 70)))
            room: page.height
            view: root.view.notebook
            digits: root.view.digits
        }

        EnteredBoard {
            Layout.fillWidth: true
            Layout.fillHeight: true
            view: root.view
            ghost: dragged
        }

        Scrolled {
            Layout.preferredWidth: Math.round(page.width * (root.view.holes > 6 ? 0.24 : 0.28))
            Layout.fillHeight: true

            Section {
                visible: root.view.about !== ""

                Paragraph {
                    text: root.view.about
                    size: 14
                    color: Theme.text
                }
            }

            Section {
                id: best

                Paragraph {
                    objectName: "headline"
                    text: root.findings.headline
                    size: 18
                    strong: true
                    color: Theme.tone(root.findings.tone)
                }

                Repeater {
                    model: root.findings.guess

                    Code {
                        required property list<int> code
                        required property string spoken

                        objectName: "suggested"
                        symbols: code
                        digits: root.view.digits
                        size: Math.min(Theme.px(42), best.inner / (code.length * 1.15))
                        Accessible.role: Accessible.Graphic
                        Accessible.name: spoken
                    }
                }

                Paragraph {
                    objectName: "text"
                    text: root.findings.text
                    size: 14
                    color: Theme.text
                }

                Button {
                    objectName: "use"
                    width: parent.width
                    visible: root.findings.usable
                    text: qsTr("I played this")
                    onClicked: root.findings.use()
                }
            }

            Section {
                visible: root.findings.count !== ""

                Caption {
                    text: root.findings.countTitle
                }

                Count {
                    count: root.findings.count
                    total: root.findings.total
                }

                CodeList {
                    width: parent.width
                    model: root.findings.codes
                    digits: root.view.digits
                    onPicked: index => root.findings.pick(index)
                }
            }
        }
    }

    DragGhost {
        id: dragged
        digits: root.view.digits
    }
}
